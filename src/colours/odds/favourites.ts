import { range } from '../../shared/lists.ts';
import type { Runs, Side } from '../match-up.ts';
import { toFraction } from './fraction.ts';
import { favouriteOf, type Race } from './race.ts';

/** Every whole percentage that a coin's chance of heads may be. */
export const PERCENTS = range(99).map((index) => index + 1);

/** From this chance of heads on, until the next change, `side` is the favourite. */
export interface FavouriteChange {
  readonly side: Side;
  /** To the nearest tenth, unless `isExact`. */
  readonly percent: number;
  readonly isExact: boolean;
}

/** `percent` may be any multiple of 0.05. */
export function raceAt({ user, computer }: Runs, percent: number): Race {
  return { user, computer, heads: toFraction(BigInt(Math.round(20 * percent)), 2000n) };
}

/**
 * The favourite at 1% heads, and then each change up to 99%. It is empty if every coin is even.
 * No two runs change favourite twice within one point, so whole percentages find every change.
 */
export function favouritesOf(runs: Runs): FavouriteChange[] {
  const changes: FavouriteChange[] = [];
  for (const percent of PERCENTS) {
    const side = favouriteOf(raceAt(runs, percent));
    if (!side || side === changes.at(-1)?.side) continue;
    const point = changes.length === 0 ? percent : changeBelow(runs, percent, side);
    changes.push({ side, percent: point, isExact: !favouriteOf(raceAt(runs, point)) });
  }
  return changes;
}

/** Steps down by tenths. Each test is half a step below, so that the result is rounded correctly. */
function changeBelow(runs: Runs, percent: number, side: Side): number {
  let tenths = 10 * percent;
  while (favouriteOf(raceAt(runs, (tenths - 0.5) / 10)) === side) tenths--;
  return tenths / 10;
}
