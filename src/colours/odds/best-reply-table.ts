import { SCORINGS } from '../match-up.ts';
import { allSequences, LENGTHS, type Sequence } from '../sequence.ts';
import { countBestReply } from './odds.ts';

/**
 * For each key such as `tricks 3`, the best reply to every sequence of that length, in alphabetical
 * order. Counting them takes seconds, so the build does it and writes out `#best-replies`.
 */
export const BEST_REPLIES: Readonly<Record<string, readonly Sequence[]>> = Object.fromEntries(
  SCORINGS.flatMap((scoring) =>
    LENGTHS.map((length) => [
      `${scoring} ${length}`,
      allSequences(length).map((user) => countBestReply(user, scoring)),
    ]),
  ),
);
