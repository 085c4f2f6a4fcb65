import { describe, expect, test } from 'vitest';
import { playLineUp, playOut } from '../../bench/line-ups.ts';
import { careful } from '../../bench/rivals.ts';
import { seededDeck } from '../../src/cards/shuffle.ts';
import { seededStream } from '../../src/cards/stream.ts';
import { askForCalls, playOn } from '../../src/cheat/dealer.ts';
import { RULES_V1 } from '../../src/cheat/house-rules.ts';
import { formatActions } from '../../src/cheat/notation.ts';
import { PLAYERS } from '../../src/cheat/players/levels.ts';
import { Memory } from '../../src/cheat/players/memory.ts';
import { dealHands, reduce } from '../../src/cheat/rules.ts';
import { hexDigest } from '../../src/shared/digest.ts';
import { fixture } from '../support/fixtures.ts';
import { slowTest } from '../support/suite.ts';

const { easy, normal, hard } = PLAYERS;
const seats = Array(4).fill({ cards: 9, place: null });
const view = {
  rules: RULES_V1,
  seat: 1,
  hand: ['2C', '6H', '7H', '7D'],
  laid: [],
  pile: 3,
  ranks: ['6', '7', '8'],
  seats,
  events: [],
};
const claim = { seat: 0, rank: '7', count: 2 };

/** How often each answer comes up in 4,000 seeded tries. */
function shares(decide) {
  const randomBelow = seededStream('shares', 'test');
  const answers = Object.groupBy(Array(4000).fill(0), () => decide(randomBelow));
  return Object.fromEntries(
    Object.entries(answers).map(([answer, all]) => [answer, all.length / 4000]),
  );
}
const plays = (player, seen) =>
  shares((randomBelow) => Object.values(player.play(seen, randomBelow)).flat().sort().join());
const calls = (player, seen) =>
  shares((randomBelow) => player.calls(seen, claim, randomBelow)).true;

describe('the yardsticks', () => {
  test('easy plays all of a random claimable rank, and normal all of the one held most', () => {
    expect(plays(easy, view)).toEqual({
      '6,6H': expect.closeTo(0.5, 1),
      '7,7D,7H': expect.closeTo(0.5, 1),
    });
    expect(plays(normal, view)).toEqual({ '7,7D,7H': 1 });
  });

  test.each([easy, normal])(
    'with no claimable rank, any one card goes under any claim',
    (player) => {
      expect(Object.keys(plays(player, { ...view, ranks: ['9', '10', 'J'] }))).toHaveLength(4 * 3);
    },
  );

  test('easy calls 1 time in 8, even a provable lie', () => {
    expect(Math.abs(calls(easy, { ...view, laid: ['7S'] }) - 1 / 8)).toBeLessThan(0.012);
  });

  test('normal calls what it can disprove, every last play, and 1 in 10 of the rest', () => {
    expect(calls(normal, { ...view, laid: ['7S'] })).toBe(1);
    expect(calls(normal, { ...view, seats: seats.with(0, { cards: 0, place: null }) })).toBe(1);
    expect(Math.abs(calls(normal, view) - 1 / 10)).toBeLessThan(0.012);
  });
});

describe('hard', () => {
  const called = (seat, cards, cheat, caller) => ({
    seat,
    rank: cheat ? 'K' : '7',
    count: cards.length,
    cards,
    settled: true,
    call: { caller, cheat, taker: cheat ? seat : caller, pile: cards.length, taken: null },
    place: null,
  });

  test('remembers where turned-up cards went', () => {
    const after = (caller) =>
      new Memory({ ...view, events: [called(2, ['7S', '7C'], false, caller)] });
    expect(after(0).doubt(claim)).toBeLessThan(0.05);
    expect(after(3).doubt(claim)).toBeGreaterThan(0.5);
  });

  test('learns who lies, and who calls', () => {
    const lies = (seat) =>
      new Memory({ ...view, events: Array(4).fill(called(seat, ['3S', '4S'], true, 3)) });
    expect(lies(0).doubt(claim)).toBeGreaterThan(2 * lies(2).doubt(claim));
    const jumpy = new Memory({ ...view, events: Array(4).fill(called(2, ['7S'], false, 3)) });
    expect(jumpy.risk('8', 1)).toBeGreaterThan(new Memory(view).risk('8', 1) + 0.1);
  });

  // A quick guard. The figures that count come from `npm run tournament`.
  slowTest('stays far ahead of a fair share', async () => {
    expect((await playLineUp(hard, 'easy', 120, 'guard')).first).toBeGreaterThan(0.78);
    expect((await playLineUp(hard, 'normal', 120, 'guard')).first).toBeGreaterThan(0.45);
    expect(await playLineUp(careful, 'hard', 80, 'guard')).toMatchObject({
      first: expect.toSatisfy((it) => it < 0.3),
      stopped: 0,
    });
  });
});

test('when several call, each is as likely to be the quickest', () => {
  const dealt = { ...dealHands(seededDeck('x')), seat: 1 };
  const state = reduce(dealt, { type: 'lay', seat: 1, rank: 'A', cards: [dealt.hands[1][0]] });
  const players = [null, ...Array(3).fill({ calls: () => true })];
  const callers = shares(
    (randomBelow) =>
      askForCalls({ seed: String(randomBelow(1e9)), players }, state, [0]).turns[0].call.caller,
  );
  const third = expect.closeTo(1 / 3, 1);
  expect(callers).toEqual({ 0: third, 2: third, 3: third });
});

// From the first release. The levels are yardsticks, so these never change.
test.each([
  ['easy', '6c7ea517608fb6ca'],
  ['normal', '85ef4f25eeeb3701'],
  ['hard', '146852b8f76d5c0a'],
])('%s plays 30 games move for move as released', (level, digest) => {
  const players = Array(4).fill(PLAYERS[level]);
  const games = Array.from({ length: 30 }, (_, n) => `fixed-${n}`).map((seed) =>
    formatActions(playOn({ seed, players }, dealHands(seededDeck(seed)))),
  );
  expect(hexDigest(games.join('\n'), 16)).toBe(digest);
});

test.each(fixture('levels.json'))(
  'under $rules, each level plays a seed as it did when released',
  ({ rules: released, games }) => {
    const rules = { ...released, packs: 1 };
    const digestOf = (level) =>
      hexDigest(
        formatActions(playOut('frozen', Array(rules.seats).fill(PLAYERS[level]), rules)),
        12,
      );
    expect(Object.fromEntries(Object.keys(games).map((level) => [level, digestOf(level)]))).toEqual(
      games,
    );
  },
);
