import { SCORINGS } from '../match-up.ts';
import { allSequences, LENGTHS, type Sequence } from '../sequence.ts';
import { countBestReply } from './odds.ts';

/**
 * The best reply for each key such as `tricks RBR`. Counting them takes seconds, so the build does
 * it and writes the result out as `#best-replies`.
 */
export const BEST_REPLIES: Readonly<Record<string, Sequence>> = Object.fromEntries(
  SCORINGS.flatMap((scoring) =>
    LENGTHS.flatMap(allSequences).map((user) => [
      `${scoring} ${user}`,
      countBestReply(user, scoring),
    ]),
  ),
);
