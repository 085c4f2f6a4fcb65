import { chmodSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type Sqlite from 'libsql';
import { workerData } from 'piscina';
import { OWNER_ONLY_FILE } from '../owner-only.ts';
import type { AccessMode, StatementResult } from './database.ts';

export interface Target {
  readonly file: string;
  readonly mode: AccessMode;
}

export type Task =
  | { readonly type: 'query'; readonly sql: string; readonly parameters: readonly unknown[] }
  | { readonly type: 'script'; readonly sql: string }
  | { readonly type: 'disconnect' };

/** How long to wait for another process's lock. It is under a request's deadline. */
const BUSY_MS = 3500;
const NO_RESULT: StatementResult = { rows: [], changes: 0 };

let database: Sqlite.Database | undefined;

export default async function run(task: Task): Promise<StatementResult> {
  try {
    if (task.type === 'disconnect') return disconnect();
    database ??= await connect(workerData);
    if (task.type === 'query') return query(database, task.sql, task.parameters);
    database.exec(task.sql);
    return NO_RESULT;
  } catch (error) {
    // Only an error's message is sure to cross between threads.
    throw new Error(codeOf(error));
  }
}

function query(
  database: Sqlite.Database,
  sql: string,
  parameters: readonly unknown[],
): StatementResult {
  const statement = database.prepare(sql);
  return statement.reader
    ? { rows: statement.all(parameters), changes: 0 }
    : { rows: [], changes: statement.run(parameters).changes };
}

async function connect({ file, mode }: Target): Promise<Sqlite.Database> {
  const { default: Driver } = await import('libsql').catch((cause: unknown) =>
    Promise.reject(Object.assign(new Error('', { cause }), { code: 'SQLITE_MISSING' })),
  );
  if (mode === 'read') {
    // SQLite takes no host in a URL, so a Windows share's host goes in the path.
    const { host, pathname } = pathToFileURL(file);
    return new Driver(`file://${host && `//${host}`}${pathname}?mode=ro`, { timeout: BUSY_MS });
  }
  keepPrivate(file);
  const opened = new Driver(file, { timeout: BUSY_MS });
  const giveUpAt = performance.now() + BUSY_MS;
  for (;;) {
    try {
      opened.exec(
        'pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on',
      );
      return opened;
    } catch (error) {
      // SQLite will not wait for this lock, which two servers that start together both want.
      if (codeOf(error) === 'SQLITE_BUSY' && performance.now() < giveUpAt) await sleep(20);
      else throw error;
    }
  }
}

/**
 * Makes a new database its owner's alone, and closes an older one to all but its owner and group.
 * SQLite gives a new log the database's mode.
 */
function keepPrivate(file: string): void {
  attempt(() => writeFileSync(file, '', { ...OWNER_ONLY_FILE, flag: 'wx' }));
  for (const path of [file, `${file}-wal`, `${file}-shm`])
    attempt(() => chmodSync(path, statSync(path).mode & 0o770));
}

function attempt(work: () => void): void {
  try {
    work();
  } catch {
    // The file exists already, is absent or is another user's. SQLite reports it if it matters.
  }
}

function disconnect(): StatementResult {
  const closing = database;
  database = undefined;
  // Closing alone would keep the lock until every statement had been collected.
  if (closing?.inTransaction) closing.exec('rollback');
  closing?.close();
  return NO_RESULT;
}

function codeOf(error: unknown): string {
  const { code = '' } = error as NodeJS.ErrnoException;
  return code.startsWith('SQLITE_') ? code : 'SQLITE_CANTOPEN';
}
