import type { Seed } from '../../cards/seed.ts';
import { seededStream } from '../../cards/stream.ts';
import type { Picks, Side } from '../match-up.ts';
import { COLOURS, type Colour } from '../sequence.ts';
import { partialMatch, partialMatches } from '../tricks.ts';

export const MOST_TOSSES = 10_000;

/** This must never change, because a lab's link repeats its tosses. Red stands for heads. */
export function tossCoins(seed: Seed, count: number): Colour[] {
  const randomBelow = seededStream(seed, 'coins');
  return Array.from({ length: count }, () => (randomBelow(2) === 0 ? 'R' : 'B'));
}

/** A toss of `colour` leads from one partial match to another, or to a whole pick. */
export interface Arrow {
  readonly from: string;
  readonly colour: Colour;
  readonly to: string;
}

export function arrowsOf(picks: Picks): Arrow[] {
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

export function runRaces(picks: Picks, tosses: readonly Colour[]): RaceHistory {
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
    if (matched.length === picks.user.length) {
      wins[matched === picks.user ? 'user' : 'computer']++;
      [matched, spent] = ['', index + 1];
    }
  }
  return { traffic, latest, tosses: tosses.slice(start), wins, spent };
}
