import { expect, test } from 'vitest';
import { coverageOf } from '../../../bench/line-ups.ts';
import { seededStream } from '../../../src/cards/stream.ts';
import { shareInterval } from '../../../src/cheat/match/interval.ts';
import { range, sum } from '../../../src/shared/lists.ts';
import { repeats, slowTest } from '../../support/suite.ts';

const dealsOf = (wins, games) => wins.map((it) => ({ games, wins: it }));
const widthOf = ([low, high]) => high - low;

test('with no deal repeated, it is the usual interval', () => {
  const deals = range(100).map((game) => ({ games: 1, wins: game % 2 }));
  // 0.5 ± 1.96 × √(0.25 / 103.84)
  expect(shareInterval(deals)).toEqual([expect.closeTo(0.404, 2), expect.closeTo(0.596, 2)]);
});

test('where the games show no spread, a whole deal counts as one game', () => {
  expect(shareInterval(dealsOf(Array(20).fill(0), 4))).toEqual([0, 0.1899]);
  expect(shareInterval(dealsOf(Array(20).fill(4), 4))).toEqual([0.8101, 1]);
  expect(shareInterval([{ games: 10, wins: 10 }])).toEqual(shareInterval([{ games: 1, wins: 1 }]));
});

test('it is wider if deals decide, and narrower but never nil if luck cancels', () => {
  const [decided, unrelated, cancelled] = [
    [4, 0, 0, 0],
    [0, 1, 1, 2],
    [1, 1, 1, 1],
  ].map((wins) => widthOf(shareInterval(dealsOf(Array(50).fill(wins).flat(), 4))));
  expect(decided).toBeGreaterThan(2 * unrelated);
  expect(cancelled).toBeLessThan(unrelated / 2);
  expect(cancelled).toBeGreaterThan(0.005);
});

/** Each gives the chance of a win from each seat of a deal. The mean over deals is `share`. */
const MODELS = {
  'no tie between seats': (share) => Array(4).fill(share),
  'one lucky seat': (share, draw) => {
    const lucky = draw(4);
    return range(4).map(
      (seat) => share + Math.min(share / 3, 1 - share) * (seat === lucky ? 1 : -1 / 3),
    );
  },
  'deals that decide': (share, draw) => Array(4).fill(Number(draw(1000) < 1000 * share)),
};

test.each(Object.keys(MODELS))('with %s, it covers the true share at any length', (model) => {
  const draw = seededStream('coverage', 'test');
  const matches = repeats(200, 1000);
  const coverage = (share, games) => {
    const covered = range(matches).filter(() => {
      const deals = range(Math.ceil(games / 4)).map((deal) => {
        const chances = MODELS[model](share, draw).slice(0, games - 4 * deal);
        const wins = sum(chances.map((chance) => Number(draw(1e6) < 1e6 * chance)));
        return { games: chances.length, wins };
      });
      const [low, high] = shareInterval(deals);
      return low <= share && share <= high;
    });
    return covered.length / matches;
  };
  for (const share of [0.02, 0.25, 0.8]) {
    for (const games of [1, 5, 30, 102]) expect(coverage(share, games)).toBeGreaterThan(0.9);
  }
  expect(coverage(0.25, 402)).toSatisfy((it) => it > 0.92 && it < 0.985);
});

// `npm run tournament -- MATCHES intervals` measures this more closely.
slowTest('for a level against itself, it covers the fair share about 95% of the time', async () => {
  expect(await coverageOf('normal', 4, 42, 100)).toSatisfy((it) => it > 0.9 && it < 1);
});
