import type { Database } from '../../shared/store/database.ts';
import { isStalled } from '../tables/turns.ts';
import { notePruned } from './format-1/import.ts';
import { type AnyGameRecord, finishedFrom } from './played.ts';
import { toTimestamp } from './schema.ts';
import { tableFrom } from './tables.ts';

const AT_ONCE = 200;

export interface PruneOptions {
  /** What was last changed before this time goes. */
  readonly before: number;
  readonly isDryRun: boolean;
}

/** Deletes unfinished games, a batch at a time so that a running server goes on, and counts them. */
export async function prune(
  db: Database,
  table: 'cheat_games' | 'cheat_tables',
  { before, isDryRun }: PruneOptions,
): Promise<number> {
  const isOld = ['touched_at', '<', toTimestamp(before)] as const;
  let count = 0;
  for (let after: string | undefined = ''; after !== undefined; ) {
    const records = (await db
      .selectFrom(table)
      .selectAll()
      .where(...isOld)
      .where('address', '>', after)
      .orderBy('address')
      .limit(AT_ONCE)
      .execute()) as AnyGameRecord[];
    after = records[AT_ONCE - 1]?.address;
    const addresses = records.filter(isUnfinished).map(({ address }) => address);
    if (isDryRun || addresses.length === 0) count += addresses.length;
    else {
      count += await db.transaction().execute(async (within) => {
        // One that has been moved in since it was read is no longer old.
        const rows = await within
          .deleteFrom(table)
          .where('address', 'in', addresses)
          .where(...isOld)
          .returning('address')
          .execute();
        if (table === 'cheat_games')
          await notePruned(
            within,
            rows.map(({ address }) => address),
          );
        return rows.length;
      });
    }
  }
  return count;
}

/**
 * A table that is left to the computers counts as finished, since it will be when next opened. A
 * record that cannot be read may be a finished game, so it stays too.
 */
function isUnfinished(record: AnyGameRecord): boolean {
  try {
    return !finishedFrom(record) && !('code' in record && isStalled(tableFrom(record)));
  } catch {
    return false;
  }
}
