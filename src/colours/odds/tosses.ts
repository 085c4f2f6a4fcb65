import type { Seed } from '../../cards/seed.ts';
import { type Stream, seededStream } from '../../cards/stream.ts';
import type { Runs, Side } from '../match-up.ts';
import { COLOURS, type Colour } from '../sequence.ts';
import { partialMatch, partialMatches } from '../tricks.ts';
import type { Fraction } from './fraction.ts';

export const MOST_TOSSES = 10_000;

/** This must never change, because a lab's link repeats its tosses. Red stands for heads. */
export function tossCoins(seed: Seed, count: number, heads: Fraction): Colour[] {
  const randomBelow = seededStream(seed, 'coins');
  return Array.from({ length: count }, () => (isBelow(heads, randomBelow) ? 'R' : 'B'));
}

/**
 * Draws a number from 0 to 1, one binary digit at a time, until it is known whether it is below the
 * fraction. That is exact for any fraction, and takes one digit for a half.
 */
function isBelow([top, bottom]: Fraction, randomBelow: Stream): boolean {
  let rest = top;
  while (rest > 0n && rest < bottom) rest = 2n * rest - (randomBelow(2) === 0 ? 0n : bottom);
  return rest > 0n;
}

/** A toss of `colour` leads from one partial match to another, or to a whole pick. */
export interface Arrow {
  readonly from: string;
  readonly colour: Colour;
  readonly to: string;
}

export function arrowsOf(picks: Runs): Arrow[] {
  return partialMatches(picks).flatMap((from) =>
    COLOURS.map((colour) => ({ from, colour, to: partialMatch(picks, from + colour) })),
  );
}

export interface RaceHistory {
  /** Every arrow, and how many tosses have gone along it. */
  readonly traffic: readonly (Arrow & { readonly count: number })[];
  readonly latest: Arrow | undefined;
  /** The tosses of the latest race, whether or not it is over. */
  readonly tosses: readonly Colour[];
  readonly wins: Readonly<Record<Side, number>>;
  /** How many tosses the finished races took. */
  readonly spent: number;
}

export function runRaces(picks: Runs, tosses: readonly Colour[]): RaceHistory {
  const traffic = arrowsOf(picks).map((arrow) => ({ ...arrow, count: 0 }));
  const wins = { user: 0, computer: 0 };
  let latest: (typeof traffic)[number] | undefined;
  let [matched, start, spent] = ['', 0, 0];
  for (const [index, toss] of tosses.entries()) {
    start = spent;
    latest = traffic.find(({ from, colour }) => from === matched && colour === toss);
    if (!latest) throw new RangeError(`No arrow leaves "${matched}".`);
    latest.count++;
    matched = latest.to;
    if (matched === picks.user || matched === picks.computer) {
      wins[matched === picks.user ? 'user' : 'computer']++;
      [matched, spent] = ['', index + 1];
    }
  }
  return { traffic, latest, tosses: tosses.slice(start), wins, spent };
}
