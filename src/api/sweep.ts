import { sweepClasses } from '../store/classes/classes.ts';
import { Deadline } from '../store/deadline.ts';
import { StorageFailure } from '../store/failures.ts';
import { functionStorage } from '../store/hosted.ts';
import type { Storage } from '../store/storage.ts';
import { sweepTables } from '../store/tables/tables.ts';

/** Within a scheduled function's 30 seconds. */
const SWEEP_MS = 25_000;

/** Deletes tables that never started, and old classes. A failure is only logged, because the next sweep takes up what is left. */
export async function sweep(storage?: Storage): Promise<void> {
  try {
    const store = await (storage ?? functionStorage('dev')).open(new Deadline(SWEEP_MS));
    await sweepTables(store);
    await sweepClasses(store, Date.now());
  } catch (error) {
    if (!(error instanceof StorageFailure)) throw error;
    console.error(
      JSON.stringify({ level: 'error', route: 'sweep', name: error.name, note: error.message }),
    );
  }
}
