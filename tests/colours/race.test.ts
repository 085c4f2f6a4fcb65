import { expect, test } from 'vitest';
import { bestInRace, raceOdds, raceStates, waitAlone } from '../../src/colours/odds/race.ts';
import { allSequences, rivalsOf } from '../../src/colours/sequence.ts';

/** Solves the race as a Markov chain, in whole numbers, with nothing of Conway's method. */
function solve(user, computer) {
  const begins = (text) => user.startsWith(text) || computer.startsWith(text);
  const after = (text) => (begins(text) ? text : after(text.slice(1)));
  const states = [
    ...new Set([user, computer].flatMap((pick) => [...pick].map((_, n) => pick.slice(0, n)))),
  ];
  // Each row says: twice a state's value, less its two successors', is [wins at once, 2 tosses].
  let rows = states.map((state) => {
    const next = [...'RB'].map((colour) => after(state + colour));
    const count = (text) => next.filter((it) => it === text).length;
    return [...states.map((other) => 2 * (other === state) - count(other)), count(user), 2].map(
      BigInt,
    );
  });
  let divisor = 1n;
  for (const [n] of states.entries()) {
    const pivot = rows[n];
    rows = rows.map((row) =>
      row === pivot ? row : row.map((cell, k) => (cell * pivot[n] - pivot[k] * row[n]) / divisor),
    );
    divisor = pivot[n];
  }
  const greatest = (a, b) => (b ? greatest(b, a % b) : a);
  const fraction = (top) => [top, divisor].map((it) => Number(it / greatest(top, divisor)));
  return states.map((matched, n) => ({
    matched,
    user: fraction(rows[n].at(-2)),
    tosses: fraction(rows[n].at(-1)),
  }));
}

test.each([3, 4, 5])('the race equals exact fractions for every pair of length %i', (length) => {
  const sorted = (states) =>
    JSON.stringify(states.toSorted((a, b) => a.matched.localeCompare(b.matched)));
  for (const user of allSequences(length)) {
    for (const computer of rivalsOf(user)) {
      expect(sorted(raceStates({ user, computer }))).toBe(sorted(solve(user, computer)));
    }
  }
});

test('the slower pick can win the race', () => {
  expect([waitAlone('BRBR'), waitAlone('RBRR')]).toEqual([20, 18]);
  expect(raceOdds({ user: 'BRBR', computer: 'RBRR' })).toEqual({ user: 9, computer: 5 });
});

// The lab says all of this of whichever pick is chosen.
test.each([3, 4, 5])(
  'at length %i a best reply is favourite, steals the pick’s start, and cannot be stolen from',
  (length) => {
    for (const user of allSequences(length)) {
      const computer = bestInRace(user);
      const odds = raceOdds({ user, computer });
      expect(odds.computer).toBeGreaterThan(odds.user);
      expect(computer.slice(1)).toBe(user.slice(0, -1));
      expect(user.slice(1)).not.toBe(computer.slice(0, -1));
    }
  },
);
