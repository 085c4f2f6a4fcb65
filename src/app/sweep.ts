import { sweepTables } from '../cheat/store/tables.ts';
import { sweepClasses } from '../lesson/store/classes.ts';
import { sweepAllowances } from '../shared/store/allowances.ts';
import { Deadline } from '../shared/store/deadline.ts';
import { StorageFailure } from '../shared/store/failures.ts';
import type { Storage } from '../shared/store/storage.ts';

/** The time allowed for a sweep, within a scheduled function's 30 seconds. */
const SWEEP_MS = 25_000;

/**
 * Deletes what has expired: counts of addresses, tables that never started, and classes.
 * A failure is only logged, because the next sweep takes up what is left.
 */
export async function sweep(storage: Storage): Promise<void> {
  try {
    const store = await storage.open(new Deadline(SWEEP_MS));
    await sweepAllowances(store.db, Date.now());
    await sweepTables(store);
    await sweepClasses(store, Date.now());
  } catch (error) {
    if (!(error instanceof StorageFailure)) throw error;
    console.error(
      JSON.stringify({ level: 'error', route: 'sweep', name: error.name, note: error.message }),
    );
  }
}
