import { expect, test } from 'vitest';
import { config } from '../../netlify/functions/cheat.ts';
import { oddsOf } from '../../src/colours/odds/odds.ts';
import { MOST_PUPILS, POLL_MS, playPauseMs } from '../../src/lesson/lesson.ts';
import { nickname } from '../../src/lesson/names.ts';
import { expectationOf } from '../../src/lesson/results.ts';
import { range } from '../../src/shared/lists.ts';

test('a class of any size, all tapping without a pause, stays under the rate limit', () => {
  // The board and the controls each ask for the roster too.
  const teacher = 4 * (60_000 / POLL_MS.board);
  const perMinute = range(MOST_PUPILS + 1).map(
    (pupils) => teacher + pupils * (1 + 60_000 / POLL_MS.phone + 60_000 / playPauseMs(pupils)),
  );
  expect(Math.max(...perMinute)).toBeLessThan(config.rateLimit.windowLimit);
});

test('no nickname comes twice, however many come and go', () => {
  expect(new Set(range(3000).map((number) => nickname('BCD346', number))).size).toBe(3000);
});

test.each([10, 300, 1500, 1501, 4000])(
  'wins in %i games fall in the spread 95 to 99.9 times in 100',
  (games) => {
    const matchUp = { user: 'RBR', computer: 'RRB', scoring: 'tricks' };
    const chance = oddsOf(matchUp).probability.user;
    const result = { ...matchUp, outcomes: { user: 0, computer: games, draw: 0 } };
    const { outcomes, low, high } = expectationOf([result], 'tricks');
    // The binomial's terms, in logarithms because the first is too small for a double.
    let [log, inside] = [games * Math.log(1 - chance), 0];
    for (let wins = 0; wins <= high; wins++) {
      if (wins >= low) inside += Math.exp(log);
      log += Math.log(((games - wins) / (wins + 1)) * (chance / (1 - chance)));
    }
    expect(outcomes.user).toBeCloseTo(games * chance);
    expect(inside).toBeGreaterThan(0.95);
    expect(inside).toBeLessThan(0.999);
  },
);
