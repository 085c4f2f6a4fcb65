import { LEVELS } from '../../levels.ts';
import { isInTime } from '../daily/streak.ts';
import type { FirstTry } from '../daily/tries.ts';
import { countAt, type Tallies, type Tally } from '../solo/record.ts';

/** What a player can take from one browser to another. */
export interface PlayerRecord {
  readonly tallies: Tallies;
  readonly tries: readonly FirstTry[];
}

/** Merging the same record again, or one that has been there and back, changes nothing. */
export function mergeRecords(here: PlayerRecord, brought: PlayerRecord): PlayerRecord {
  const browsers = Object.keys({ ...here.tallies, ...brought.tallies }).map(Number);
  const tries = new Map(here.tries.map((it) => [it.day, it]));
  for (const it of brought.tries) tries.set(it.day, mergeTries(tries.get(it.day), it));
  return {
    tallies: Object.fromEntries(
      browsers.map((id) => [id, laterTally(here.tallies[id], brought.tallies[id])]),
    ),
    tries: [...tries.values()],
  };
}

/** One browser's counts only ever rise, so the higher are the later. */
function laterTally(one: Tally | undefined, other: Tally | undefined): Tally {
  return Object.fromEntries(
    LEVELS.map((level) => {
      const [a, b] = [countAt(level, [one]), countAt(level, [other])];
      return [level, b.played > a.played ? b : a];
    }),
  );
}

/** A day keeps the result that it has here, and adds to the streak if either try did. */
function mergeTries(here: FirstTry | undefined, brought: FirstTry): FirstTry {
  if (!here?.result) return brought;
  if (isInTime(here) || !isInTime(brought)) return here;
  return { ...brought, id: here.id, result: here.result };
}
