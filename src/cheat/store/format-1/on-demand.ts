import { StorageFailure } from '../../../shared/store/failures.ts';
import type { Store } from '../../../shared/store/storage.ts';
import { loadGameRecord } from '../games.ts';
import type { GameRecord } from '../schema.ts';
import type { Archive } from './archive.ts';
import { importGames, importScores, isImported } from './import.ts';

// A Netlify function has no start-up in which to import format 1, so requests bring it over as they need it.

declare module '../../../shared/store/storage.ts' {
  interface Store {
    /** On Netlify: format 1's Blobs, and the deploy context that they belong to. */
    readonly old?: { readonly archive: Archive; readonly context: string } | undefined;
  }
}

/** Format 1's scores are still coming over. Each try brings more. */
class ImportUnderWay extends StorageFailure {
  override readonly name = 'ImportUnderWay';
  override readonly summary = 'The high scores are still being moved to new storage.';
}

export async function findGameRecord(
  { db, old }: Store,
  address: string,
): Promise<GameRecord | undefined> {
  const game = await loadGameRecord(db, address);
  if (game || !old) return game;
  await importGames(db, old.archive, [address]);
  return loadGameRecord(db, address);
}

/**
 * Imports the rest of format 1's scores. Without them, places and totals would be wrong.
 */
export async function completeScores({ db, old }: Store): Promise<void> {
  const name = `blobs:${old?.context}`;
  if (!old || (await isImported(db, name))) return;
  try {
    await importScores(db, old.archive, name);
  } catch (cause) {
    throw cause instanceof StorageFailure ? new ImportUnderWay(cause.message, { cause }) : cause;
  }
}
