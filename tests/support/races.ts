import { toFraction } from '../../src/colours/odds/fraction.ts';
import { allRuns } from '../../src/colours/sequence.ts';
import { fc } from './arbitraries.ts';

export const ALL_RUNS = [1, 2, 3, 4, 5, 6].flatMap(allRuns);
export const ALL_PAIRS = ALL_RUNS.flatMap((user) =>
  ALL_RUNS.filter((it) => !it.includes(user) && !user.includes(it)).map((computer) => ({
    user,
    computer,
  })),
);

/** Fair, extreme, ordinary, very nearly fair, and with long numbers. */
const coins = fc.oneof(
  fc.constant([1n, 2n]),
  fc.constantFrom([1n, 100n], [99n, 100n], [2n, 3n], [500_000_001n, 10n ** 9n]),
  fc.bigInt(1n, 99n).map((top) => toFraction(top, 100n)),
  fc.bigInt(10n ** 16n, 99n * 10n ** 16n).map((top) => toFraction(top, 10n ** 18n)),
);

/** Each length is as likely as the next, so that short runs are not swamped by long ones. */
const runs = fc.integer({ min: 1, max: 6 }).chain((length) => fc.constantFrom(...allRuns(length)));

export const races = fc
  .record({ user: runs, computer: runs, heads: coins })
  .filter(({ user, computer }) => !user.includes(computer) && !computer.includes(user));

export const toNumber = ([top, bottom]) => Number((top * 10n ** 40n) / bottom) / 1e40;

/**
 * Solves a race as a Markov chain, by elimination in whole numbers, with nothing of the gamblers'
 * method. The first state is the start. With no `computer`, the user's run is alone.
 */
export function solveRace({ user, computer = user, heads: [top, bottom] }) {
  const after = (text) =>
    user.startsWith(text) || computer.startsWith(text) ? text : after(text.slice(1));
  const states = [
    ...new Set([user, computer].flatMap((run) => [...run].map((_, n) => run.slice(0, n)))),
  ];
  // Each row says: a state's value, less its two successors', is [wins at once, one toss].
  let rows = states.map((state) => {
    const weight = (to) =>
      (after(`${state}R`) === to ? top : 0n) + (after(`${state}B`) === to ? bottom - top : 0n);
    return [...states.map((it) => (it === state ? bottom : 0n) - weight(it)), weight(user), bottom];
  });
  let divisor = 1n;
  for (const [n] of states.entries()) {
    const pivot = rows[n];
    rows = rows.map((row) =>
      row === pivot ? row : row.map((cell, k) => (cell * pivot[n] - pivot[k] * row[n]) / divisor),
    );
    divisor = pivot[n];
  }
  return states.map((matched, n) => ({
    matched,
    user: toFraction(rows[n].at(-2), divisor),
    tosses: toFraction(rows[n].at(-1), divisor),
  }));
}
