import { open, writeFile } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from 'kysely';
import { OWNER_ONLY_FILE } from '../owner-only.ts';
import { ThreadPool } from '../threads/pool.ts';
import type { AccessMode, Connection, Database, Pool, StatementResult } from './database.ts';
import { Queues } from './queues.ts';
import { sqliteScrubber } from './sqlite-scrub.ts';
import type { Target, Task } from './sqlite-thread.ts';

/** The thread’s code sits beside this code, in the source and in the build alike. */
const WORKER = new URL(`sqlite-thread${extname(import.meta.url)}`, import.meta.url);

/** Values of `pragma user_version`, which earlier releases leave at 0 and never read. */
const IN_USE = 1;
const BACKUP = 2;
/** Where SQLite's file format keeps that number, as four big-endian bytes. */
const USER_VERSION_OFFSET = 60;

/**
 * One connection, on a thread of its own: SQLite blocks while it waits for a lock or a disk,
 * and the colour game must not wait with it.
 */
export function sqlitePool(file: string, mode: AccessMode = 'write'): Pool {
  const workerData: Target = { file: resolve(file), mode };
  const thread = new ThreadPool(WORKER, { workerData, minThreads: 1, maxThreads: 1 });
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
    name: `the SQLite database ${workerData.file}`,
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
    findProvenance: `
      select iif(user_version = ${BACKUP}, 'restored', 'in-use') as provenance
      from pragma_user_version where user_version <> 0`,
    markInUse: `pragma user_version = ${IN_USE}`,
    scrub: sqliteScrubber({ connect }),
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

/** Writes the whole database, as it stands at one moment, to a new file that is marked as a backup. */
export async function writeBackup(db: Database, file: string): Promise<void> {
  await writeFile(file, '', { ...OWNER_ONLY_FILE, flag: 'wx' });
  await sql`vacuum into ${file}`.execute(db);
  const copy = await open(file, 'r+');
  try {
    await copy.write(Uint8Array.of(0, 0, 0, BACKUP), 0, 4, USER_VERSION_OFFSET);
    await copy.sync();
  } finally {
    await copy.close();
  }
}
