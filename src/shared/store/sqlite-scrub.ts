import { setTimeout as sleep } from 'node:timers/promises';
import { Lease, type Pool } from './database.ts';
import { Deadline } from './deadline.ts';
import { StorageFailure } from './failures.ts';

// `secure_delete` zeroes a deleted row, but not the copies left behind when it moved between pages,
// nor those in the log. So scrubbing writes the pages afresh, and then empties the log.

/** Enough to rewrite a file of many gigabytes. */
const SCRUB_MS = 600_000;
/** How long to wait for another process, such as a backup, to stop reading the log. */
const LOG_MS = 10_000;
const LOG_RETRY_MS = 100;
/** A rewrite is followed by a rest this many times as long, in which other queries run. */
const REST_FACTOR = 9;

/** Without the first statement, SQLite would hold a copy of the whole database in memory. */
const REWRITE_FILE = 'pragma temp_store = file; vacuum; pragma temp_store = default';

const rewriteTable = (table: string): string => `
  begin immediate;
  create temp table kept as select * from ${table};
  delete from ${table};
  insert into ${table} select * from kept;
  drop table kept;
  commit`;

/** Makes SQLite's `Pool.scrub`. */
export function sqliteScrubber(pool: Pick<Pool, 'connect'>): Pool['scrub'] {
  const rewriters = new Map<string, () => Promise<void>>();
  return async (table) => {
    const script = table ? rewriteTable(table) : REWRITE_FILE;
    const rewrite =
      rewriters.get(script) ?? throttled(() => withLease(pool, (lease) => lease.script(script)));
    rewriters.set(script, rewrite);
    await rewrite();
    await emptyLog(pool);
  };
}

/** Callers who arrive during a run or its rest share the next run, so nobody can hog the database. */
function throttled(work: () => Promise<void>): () => Promise<void> {
  let next: Promise<void> | undefined;
  let last: Promise<unknown> = Promise.resolve();
  let restUntil = 0;
  async function run(): Promise<void> {
    await last;
    await sleep(Math.max(0, restUntil - performance.now()));
    next = undefined;
    const start = performance.now();
    const running = work();
    last = running.then(
      () => {
        restUntil = performance.now() + REST_FACTOR * (performance.now() - start);
      },
      () => undefined,
    );
    return running;
  }
  return () => {
    next ??= run();
    return next;
  };
}

/** Gives the connection back between tries, so that a long reader holds up no other query. */
async function emptyLog(pool: Pick<Pool, 'connect'>): Promise<void> {
  const giveUpAt = performance.now() + LOG_MS;
  while (!(await withLease(pool, tryEmptyLog))) {
    if (performance.now() > giveUpAt) throw new StorageFailure('another program is reading it');
    await sleep(LOG_RETRY_MS);
  }
}

async function tryEmptyLog(lease: Lease): Promise<boolean> {
  const pragma = async (text: string): Promise<Record<string, number> | undefined> =>
    (await lease.executeQuery<Record<string, number>>({ sql: `pragma ${text}`, parameters: [] }))
      .rows[0];
  const usual = await pragma('busy_timeout');
  await pragma('busy_timeout = 20');
  const result = await pragma('wal_checkpoint(truncate)');
  await pragma(`busy_timeout = ${usual?.['timeout']}`);
  return result?.['busy'] === 0;
}

function withLease<T>(pool: Pick<Pool, 'connect'>, work: (lease: Lease) => Promise<T>): Promise<T> {
  return Lease.take(pool, new Deadline(SCRUB_MS)).then((lease) =>
    work(lease).finally(() => lease.end()),
  );
}
