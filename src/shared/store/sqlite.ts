import { extname } from 'node:path';
import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from 'kysely';
import { ThreadPool } from '../threads/pool.ts';
import type { Connection, Database, Pool, StatementResult } from './database.ts';
import { Queues } from './queues.ts';
import type { Task } from './sqlite-thread.ts';

/** The thread’s code sits beside this code, in the source and in the build alike. */
const WORKER = new URL(`sqlite-thread${extname(import.meta.url)}`, import.meta.url);

/**
 * One connection, on a thread of its own: SQLite blocks while it waits for a lock or a disk,
 * and the colour game must not wait with it.
 */
export function sqlitePool(file: string): Pool {
  const thread = new ThreadPool(WORKER, { workerData: file, minThreads: 1, maxThreads: 1 });
  const run = (task: Task): Promise<StatementResult> =>
    thread
      .run<StatementResult>(task)
      .catch(({ message }: Error) => Promise.reject(Object.assign(new Error(), { code: message })));
  const disconnect = async (): Promise<void> =>
    void (await run({ type: 'disconnect' }).catch(() => undefined));
  const only: Connection = {
    query: (sql, parameters = []) => run({ type: 'query', sql, parameters }),
    script: (sql) => run({ type: 'script', sql }),
    release: () => undefined,
    discard: disconnect,
  };
  const queue = new Queues(async () => only);
  const connect: Pool['connect'] = (timeUp) => queue.connect(file, timeUp);

  return {
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
    clock: "cast(round(unixepoch('subsec') * 1000) as integer)",
    // A transaction that takes the lock late can fail where it could have waited.
    begin: 'begin immediate',
    beginMigration: 'begin immediate',
    findMigrations: "select 1 from sqlite_master where name = 'same_deal_migrations'",
    findEncoding: 'pragma encoding',
    connect,
    async close() {
      const connection = await connect();
      // Leaves the one file whole, for anyone who copies it.
      await connection.script('pragma wal_checkpoint(passive)').catch(() => undefined);
      await disconnect();
      await thread.close();
      connection.release();
    },
  };
}

/** Writes the whole database, as it stands at one moment, to a new file. */
export async function copyDatabase(db: Database, file: string): Promise<void> {
  await sql`vacuum into ${file}`.execute(db);
}
