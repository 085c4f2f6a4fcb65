import { describe, expect, test } from 'vitest';
import { PACK } from '../../src/cards/card.ts';
import { act } from '../../src/cheat/dealer.ts';
import { sortByCount } from '../../src/cheat/hand.ts';
import { RULES_V1 } from '../../src/cheat/house-rules.ts';
import { applyActions } from '../../src/cheat/notation.ts';
import { claimable, dealHands, isOver, placeOf, reduce } from '../../src/cheat/rules.ts';
import { rankedWin } from '../../src/cheat/score.ts';
import { awaitedMove, publicView } from '../../src/cheat/view.ts';

/** A table with these hands, after these actions in the stored notation. */
function scene(hands, actions, rest = {}) {
  const state = {
    ...dealHands([]),
    hands: hands.map((hand) => hand.split(' ').filter(Boolean)),
    ...rest,
  };
  return applyActions(state, actions);
}

const HANDS = ['2H 7H 7D', '8H 9C', '3S 4S', 'KH KD'];

test('card i goes to seat i mod 4, and hands are sorted by rank, then suit', () => {
  expect(dealHands(PACK).hands[0].join(' ')).toBe('AH 2C 3S 4D 5H 6C 7S 8D 9H 10C JS QD KH');
  expect(sortByCount(['2H', 'KS', '7D', 'KH'])).toEqual(['KH', 'KS', '2H', '7D']);
});

test('king and ace are neighbours, and an empty pile takes any rank', () => {
  expect(claimable(scene(HANDS, 'K:2H'))).toEqual(['Q', 'K', 'A']);
  expect(claimable(scene(HANDS, 'A:2H -'))).toEqual(['K', 'A', '2']);
  expect(claimable(scene(HANDS, 'A:2H 1'))).toHaveLength(13);
});

test.each([
  ['7:7S', 'not in your hand'],
  ['7:7H,7H', 'is there'],
  ['7:7H,7D,2H,AH,AS', 'Lay 1 to'],
  ['7:7H - 9:9C', 'cannot be claimed'],
  ['7:7H 7:7D', 'not time to play'],
  ['7:7H 0', 'Only another player'],
  ['7:7H 4', 'Only another player'],
  ['7:7H T', 'Only another player'],
  ['-', 'no play to call'],
])('%s is refused', (actions, message) => {
  expect(() => scene(HANDS, actions)).toThrow(message);
});

describe('a call', () => {
  test('on a cheat gives the cheat the whole pile, and the turn passes on', () => {
    expect(scene(HANDS, '7:7H - 8:8H,9C 3')).toMatchObject({
      seat: 2,
      pile: [],
      hands: { 1: ['7H', '8H', '9C'] },
    });
  });

  test('on an honest play gives the caller the pile', () => {
    expect(scene(HANDS, '7:7H,7D 2')).toMatchObject({
      seat: 1,
      hands: { 2: ['3S', '4S', '7H', '7D'] },
    });
  });

  test('on a last-card bluff keeps the player in', () => {
    expect(scene(['2H', ...HANDS.slice(1)], '7:2H 1')).toMatchObject({
      placed: [],
      hands: { 0: ['2H'] },
    });
  });

  test('on a last-card bluff that would have ended the game lets it go on', () => {
    const hands = ['2H', '8H', '3S', ''];
    expect(isOver(scene(hands, '7:2H -', { placed: [3] }))).toBe(true);
    expect(isOver(scene(hands, '7:2H 1', { placed: [3] }))).toBe(false);
  });

  test('just after a seat goes out gives the pile to the right player', () => {
    const hands = ['7H', ...HANDS.slice(1)];
    expect(scene(hands, '7:7H - 8:9C 2').hands.slice(0, 2)).toEqual([[], ['7H', '8H', '9C']]);
    expect(scene(hands, '7:7H - 8:8H 3').hands[3]).toEqual(['7H', '8H', 'KH', 'KD']);
    expect(() => scene(hands, '7:7H - 8:8H 0')).toThrow('Only another player');
  });
});

test('a seat that is out is skipped, and the second one out ends the game', () => {
  const state = scene(['7H', '8H 9C', '3S 4S', 'KH KD'], '7:7H - 8:8H - 8:3S - 8:KH - 9:9C 2');
  expect(state.placed).toEqual([0, 1]);
  expect(() => reduce(state, { type: 'lay', seat: 2, rank: '4', cards: ['4S'] })).toThrow('over');
});

describe('any seat', () => {
  const humans = { seed: 'x', players: [null, null, null, null] };
  const awaited = (state) => HANDS.map((_, seat) => awaitedMove(state, seat));

  test('may act only when it is awaited', () => {
    const state = scene(HANDS, '7:7H -');
    const play = { type: 'play', rank: '7', cards: ['8H'] };
    expect(awaited(state)).toEqual([null, 'play', null, null]);
    expect(() => act(humans, state, 2, play)).toThrow('another player’s turn');
    const laid = act(humans, state, 1, play);
    expect(awaited(laid)).toEqual(['call', null, 'call', 'call']);
    expect(() => act(humans, laid, 1, { type: 'pass' })).toThrow('Only another player');
    expect(act(humans, laid, 3, { type: 'call' }).turns[1].call).toMatchObject({ caller: 3 });
  });

  test('is hidden from an onlooker, but for the cards that a call turns up', () => {
    const { events } = publicView(scene(HANDS, '7:7H - 8:9C 2 3:3S'), null);
    expect(events.map(({ cards, call }) => [cards, call?.taken])).toEqual([
      [null, undefined],
      [['9C'], null],
      [null, undefined],
    ]);
  });
});

describe('house rules', () => {
  const under = (changes) => ({ rules: { ...RULES_V1, ...changes } });

  test.each([
    [3, [18, 17, 17]],
    [5, [11, 11, 10, 10, 10]],
    [6, [9, 9, 9, 9, 8, 8]],
  ])('%i seats share one pack', (seats, counts) => {
    const { hands } = dealHands(PACK, under({ seats }).rules);
    expect(hands.map((hand) => hand.length)).toEqual(counts);
    expect(hands[1]).toContain(PACK[seats + 1]);
  });

  test('ascending claims start at aces, go on past a pick-up, and wrap after kings', () => {
    const ascending = under({ claims: 'ascending' });
    expect(claimable(scene(HANDS, '', ascending))).toEqual(['A']);
    expect(claimable(scene(HANDS, 'A:2H', ascending))).toEqual(['2']);
    expect(claimable(scene(HANDS, 'A:2H 1', ascending))).toEqual(['2']);
    expect(() => scene(HANDS, 'A:2H - A:8H', ascending)).toThrow('cannot be claimed');
    expect(claimable(scene(HANDS, 'K:2H -', { ...ascending, turns: Array(12).fill({}) }))).toEqual([
      'A',
    ]);
  });

  test('first out ends the game at once', () => {
    expect(isOver(scene(['7H', ...HANDS.slice(1)], '7:7H -', under({ ends: 'first-out' })))).toBe(
      true,
    );
  });

  test('at six seats, places run to fourth', () => {
    const hands = ['7H', '7D', '7S', '7C', 'KH', 'KD'];
    const after = (actions) => scene(hands, actions, under({ seats: 6 }));
    expect(isOver(after('7:7H - 7:7D - 7:7S -'))).toBe(false);
    const end = after('7:7H - 7:7D - 7:7S - 7:7C -');
    expect([isOver(end), placeOf(end, 3), placeOf(end, 4)]).toEqual([true, 4, null]);
  });
});

describe('at the turn limit', () => {
  const quiet = { seat: 1, rank: '2', cards: ['2C'], call: null, place: null };
  const turns = Array(999).fill(quiet);

  test('places go to the fewest cards, then the lower seat, and earn no score', () => {
    const state = scene(HANDS, '7:7H,7D -', { turns });
    expect(state.placed).toEqual([0, 1]);
    expect(rankedWin({ ranked: true, state })).toBeUndefined();
  });

  test('a first place already won stands', () => {
    const won = turns.with(40, { ...quiet, seat: 0, rank: '3', place: 1 });
    const state = scene(['', ...HANDS.slice(1)], '8:8H 3', { turns: won, placed: [0], seat: 1 });
    expect(state.placed).toEqual([0, 1]);
    expect(rankedWin({ ranked: true, state })).toEqual({
      turns: 41,
      cheats: 1,
      largestCheat: 1,
      wonByCheat: true,
    });
  });
});
