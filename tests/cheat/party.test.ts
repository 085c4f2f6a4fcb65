import { describe, expect, test } from 'vitest';
import { playLineUp, playOut } from '../../bench/line-ups.ts';
import { PACK } from '../../src/cards/card.ts';
import { seededDeck, seededPacks } from '../../src/cards/shuffle.ts';
import { NO_CHOICE, playOf, tapCard, tapRank } from '../../src/cheat/choice.ts';
import { RULES_V1, turnLimitOf, VARIANTS } from '../../src/cheat/house-rules.ts';
import { typicalTurns } from '../../src/cheat/length.ts';
import { applyActions, formatActions } from '../../src/cheat/notation.ts';
import { isProvedFalse, normal } from '../../src/cheat/players/baselines.ts';
import { hard } from '../../src/cheat/players/hard.ts';
import { Memory } from '../../src/cheat/players/memory.ts';
import { claimable, dealFrom, dealHands, mayCall } from '../../src/cheat/rules.ts';
import { publicView, viewOf } from '../../src/cheat/view.ts';
import { slowTest } from '../support/suite.ts';

/** A table with these hands, after these actions in the stored notation. */
function scene(rules, hands, actions = '') {
  const dealt = dealHands([], { ...RULES_V1, seats: hands.length, ...rules });
  return applyActions({ ...dealt, hands: hands.map((hand) => hand.split(' ')) }, actions);
}

describe('Bluff', () => {
  const HANDS = ['2H 7H 7D', '7C 9C', '3S 4S', 'KH KD'];
  const after = (actions, hands = HANDS) => scene({ claims: 'same' }, hands, actions);

  test('lets the leader claim any rank, and the rest only that one', () => {
    expect(claimable(after(''))).toHaveLength(13);
    expect(claimable(after('7:7H - skip'))).toEqual(['7']);
    expect(() => after('7:7H - 8:9C')).toThrow('cannot be claimed');
  });

  test('makes a skip a turn that leaves the claim, and that nobody may call', () => {
    const state = after('7:7H,7D - skip');
    expect(mayCall(state)).toEqual([]);
    expect(state.seat).toBe(2);
    expect(formatActions(state)).toBe('7:7H,7D - skip');
    const { claim, pile, events } = publicView(state, null);
    expect({ claim, pile }).toEqual({ claim: { seat: 0, rank: '7', count: 2 }, pile: 2 });
    expect(events[1]).toEqual({
      seat: 1,
      rank: '7',
      count: 0,
      cards: null,
      settled: true,
      call: null,
      place: null,
    });
  });

  test.each([
    ['same', 'skip', 'cannot skip'],
    ['same', '7:7H skip', 'not time to play'],
    ['same', '7:7H - skip 2', 'no play to call'],
    ['adjacent', '7:7H - skip', 'no skipping'],
    ['ascending', 'A:7H - skip', 'no skipping'],
  ])('under %s, refuses %s', (claims, actions, message) => {
    expect(() => scene({ claims }, HANDS, actions)).toThrow(message);
  });

  test('discards the pile only when the last to lay has skipped too, and the next seat leads', () => {
    expect(after('7:7H - 7:9C - skip skip skip')).toMatchObject({ seat: 1, discarded: [] });
    const state = after('7:7H - 7:9C - skip skip skip skip');
    expect(state).toMatchObject({ seat: 2, pile: [], discarded: ['7H', '9C'] });
    const view = viewOf(state, 2);
    expect(view).toMatchObject({ pile: 0, discarded: 2, claim: null });
    expect(view.events.at(-1).discarded).toBe(2);
    expect(JSON.stringify(view)).not.toMatch(/7H|9C/);
  });

  test('lets a player who has skipped lay later in the round', () => {
    expect(after('7:7H - skip 7:3S - skip skip 7:7C -').pile).toHaveLength(3);
  });

  test('does not wait for the skip of a player who went out', () => {
    const state = after('7:7H - 7:7C,9C - skip skip skip');
    expect(state).toMatchObject({ placed: [1], seat: 2, pile: [] });
  });

  test.each([
    ['the caller of a lie', '7:2H 2', 2],
    ['the player who told the truth', '7:7H 2', 0],
    ['the next seat, if that player is out', '2:2H - 2:9C - skip skip 2:7H,7D 3 K:KH,KD 1', 0],
  ])('after a call, gives the lead to %s', (_, actions, seat) => {
    expect(after(actions)).toMatchObject({ seat, pile: [] });
  });
});

describe('two packs', () => {
  const HANDS = ['2H 7H 7H 7D 7D 7S', '7C 7C 7S 9C', '3S 4S'];
  const after = (actions) => scene({ packs: 2 }, HANDS, actions);

  test('go through the one shuffle, and one alone is the seed’s deck', () => {
    expect(seededPacks('a', 1)).toEqual(seededDeck('a'));
    expect(seededPacks('a', 2).toSorted()).toEqual([...PACK, ...PACK].sort());
    const { hands } = dealFrom('a', { ...RULES_V1, seats: 10, packs: 2 });
    expect(hands.map((hand) => hand.length)).toEqual([11, 11, 11, 11, 10, 10, 10, 10, 10, 10]);
  });

  test('leave a twin in the hand when the other is laid', () => {
    expect(after('7:7H').hands[0]).toEqual(['2H', '7H', '7D', '7D', '7S']);
    expect(after('7:7H,7H,7D,7D,7S').hands[0]).toEqual(['2H']);
  });

  test.each([
    ['7:7S,7S', 'is there'],
    ['7:7H,7H,7H', 'is there'],
    ['7:7H,7H,7D,7D,7S,2H,AH,AS,AD', 'Lay 1 to'],
  ])('refuse %s', (actions, message) => {
    expect(() => after(actions)).toThrow(message);
  });

  test('prove a lie only past eight of a rank', () => {
    const isProved = (actions) => {
      const view = viewOf(after(actions), 1);
      return isProvedFalse(view, view.claim);
    };
    expect(isProved('7:7H,7H,7D,7D,7S')).toBe(false);
    expect(isProved('7:7H,7H,7D,7D,7S,2H')).toBe(true);
  });

  test('are both remembered by the hard player', () => {
    // Seat 2 has picked up five sevens in full view, and seat 1 holds the other three.
    const view = viewOf(after('7:7H,7H,7D,7D,7S 2'), 1);
    const doubt = (seat) => new Memory(view).doubt({ seat, rank: '7', count: 5 });
    expect(doubt(2)).toBeLessThan(0.01);
    expect(doubt(0)).toBeGreaterThan(0.8);
  });

  test('let each twin be chosen and put back by itself', () => {
    const view = viewOf(after(''), 0);
    const all = tapRank(NO_CHOICE, '7', view);
    expect(playOf(all, view).cards).toEqual(['7H', '7H', '7D', '7D', '7S']);
    const fewer = tapCard(all, "7H'", view);
    expect(fewer.cards).toEqual(['7H', '7D', "7D'", '7S']);
    expect(playOf(tapCard(fewer, '2H', view), view).cards).toEqual(['7H', '7D', '7D', '7S', '2H']);
  });
});

test.each([
  [6, 1, 1000],
  [6, 2, 2000],
  [7, 1, 2000],
  [10, 2, 4000],
])('%i seats with %i packs stop at %i turns', (seats, packs, limit) => {
  expect(turnLimitOf({ ...RULES_V1, seats, packs })).toBe(limit);
});

slowTest.each([
  { seats: 10 },
  { packs: 2 },
  { claims: 'same' },
  { seats: 8, packs: 2, claims: 'same' },
])('hard takes well over a fair share from normal under %o', async (changed) => {
  const rules = { ...RULES_V1, ends: 'first-out', ...changed };
  const { first } = await playLineUp(hard, 'normal', 120, 'party', rules);
  expect(first * rules.seats).toBeGreaterThan(1.3);
});

slowTest('the length that the pages quote is within half as much again, from four seats up', () => {
  for (const rules of VARIANTS.filter(({ seats }, n) => seats > 3 && n % 5 === 0)) {
    const players = Array(rules.seats).fill(normal);
    const lengths = Array.from(
      { length: 31 },
      (_, n) => playOut(`length-${n}`, players, rules).turns.length,
    );
    const ratio = typicalTurns(rules) / lengths.sort((a, b) => a - b)[15];
    expect(Math.max(ratio, 1 / ratio), JSON.stringify(rules)).toBeLessThan(1.5);
  }
});
