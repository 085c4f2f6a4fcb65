import { type Expression, sql } from 'kysely';
import { type Database, openDatabase, type Pool } from './database.ts';
import type { Deadline } from './deadline.ts';
import { Queues } from './queues.ts';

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
  /** Call it after erasing text. It rewrites the table, or else the whole database, which is slow. */
  readonly scrub: Pool['scrub'];
}

/** Lasts as long as the process, and opens a `Store` for each request. */
export interface Storage {
  open(deadline: Deadline): Promise<Store>;
  close(): Promise<void>;
}

export interface LazyStorage extends Storage {
  /** Says which database this is, and holds no password. */
  readonly name: string;
  /** Gets ready now, ahead of the first request. */
  ready(): Promise<void>;
}

/** The time allowed for each step of setting storage up. A request gives up sooner, and the step goes on. */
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
    name: pool.name,
    ready,
    async open(deadline) {
      await deadline.wait(ready);
      return {
        db: openDatabase(pool, deadline),
        clock: sql.raw<number>(pool.clock),
        scrub: (table) => deadline.wait(() => pool.scrub(table)),
        queued: (key) =>
          openDatabase({ ...pool, connect: (timeUp) => queues.connect(key, timeUp) }, deadline),
      };
    },
    close: () => pool.close(),
  };
}

/** A write, which unlike a read fails on a database that is read-only or full. It leaves nothing. */
export async function checkWritable({ db }: Store): Promise<void> {
  const name = `health:${crypto.randomUUID()}`;
  await db.transaction().execute(async (within) => {
    await within.insertInto('imports').values({ name }).execute();
    await within.deleteFrom('imports').where('name', '=', name).execute();
  });
}
