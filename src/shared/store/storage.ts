import { type Expression, sql } from 'kysely';
import type { Archive } from '../../cheat/store/format-1/archive.ts';
import { importGames, importScores, isImported } from '../../cheat/store/format-1/import.ts';
import { loadGameRecord } from '../../cheat/store/games.ts';
import { type Database, openDatabase, type Pool } from './database.ts';
import type { Deadline } from './deadline.ts';
import { StorageFailure } from './failures.ts';
import { Queues } from './queues.ts';
import type { GameRecord } from './schema.ts';

/** What one request stores in and reads from. */
export interface Store {
  readonly db: Database;
  /**
   * The same database, but requests that give one key take turns at it. However many of them wait
   * for a lock, they then hold one connection between them.
   */
  queued(key: string): Database;
  /** The database's time in milliseconds, which all its servers share whatever their own clocks say. */
  readonly clock: Expression<number>;
  /** On Netlify, where format 1 is imported as it is needed. */
  readonly old?: { readonly archive: Archive; readonly context: string } | undefined;
}

/** Lasts as long as the process, and opens a `Store` for each request. */
export interface Storage {
  open(deadline: Deadline): Promise<Store>;
  close(): Promise<void>;
}

export interface LazyStorage extends Storage {
  /** Gets ready now, ahead of the first request. */
  ready(): Promise<void>;
}

/** Format 1's scores are still coming over. Each try brings more. */
export class ImportUnderWay extends StorageFailure {
  override readonly name = 'ImportUnderWay';
  override readonly summary = 'The high scores are still being moved to new storage.';
}

/** For each step of getting ready, which no request waits out. */
export const SET_UP_MS = 30_000;

/** `prepare` runs before the first use. If it fails, the next use tries it again. */
export function createStorage(pool: Pool, prepare: () => Promise<void>): LazyStorage {
  const queues = new Queues(pool.connect);
  let preparing: Promise<void> | undefined;
  const ready = (): Promise<void> => {
    preparing ??= prepare().catch((error: unknown) => {
      preparing = undefined;
      throw error;
    });
    return preparing;
  };
  return {
    ready,
    async open(deadline) {
      await deadline.wait(ready);
      return {
        db: openDatabase(pool, deadline),
        clock: sql.raw<number>(pool.clock),
        queued: (key) =>
          openDatabase({ ...pool, connect: (timeUp) => queues.connect(key, timeUp) }, deadline),
      };
    },
    close: () => pool.close(),
  };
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
 * The database, once all of format 1's scores are in. Until then places and totals would be wrong.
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

/** A write, which unlike a read fails on a database that is read-only or full. It leaves nothing. */
export async function checkWritable({ db }: Store): Promise<void> {
  const name = `health:${crypto.randomUUID()}`;
  await db.transaction().execute(async (within) => {
    await within.insertInto('imports').values({ name }).execute();
    await within.deleteFrom('imports').where('name', '=', name).execute();
  });
}
