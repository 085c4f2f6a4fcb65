import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, inject, onTestFinished } from 'vitest';
import { createDatabase } from '../../scripts/postgres.ts';
import { localPool, openLocalStorage } from '../../src/app/storage/local.ts';
import { openDatabase } from '../../src/shared/store/database.ts';
import { Deadline } from '../../src/shared/store/deadline.ts';
import { MIGRATIONS } from '../../src/shared/store/migration-files.ts';
import { host } from './api.ts';

/** Set while the storage tests run for the second time. */
export const postgresUrl = inject('postgres');

/** A folder that lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'same-deal-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Somewhere empty to keep games, on this run's database. */
export async function newHome(folder) {
  const dataDir = mkdtempSync(join(folder, 'data-'));
  return { dataDir, databaseUrl: postgresUrl && (await createDatabase(postgresUrl)) };
}

export const envOf = ({ dataDir, databaseUrl = '' }) => ({
  DATA_DIR: dataDir,
  DATABASE_URL: databaseUrl,
});

export const storeOf = (storage = host.storage) => storage.open(new Deadline(60_000));

export const databaseOf = async (storage) => (await storeOf(storage)).db;

/** The database tells this process's time, so that a test can move it. */
async function onOwnClock(options) {
  const storage = await openLocalStorage(options);
  const open = async (deadline) => ({
    ...(await storage.open(deadline)),
    clock: sql.lit(Date.now()),
  });
  return { ...storage, open };
}

/** Opens a home until the end of the test, for the functions that it calls too. */
export async function openHome(home, report = () => undefined) {
  host.storage = await onOwnClock({ ...home, report });
  const { storage } = host;
  onTestFinished(() => storage.close());
  await storage.ready();
  return databaseOf(storage);
}

/** Runs `work` on a home's database just as it is, with no migration. */
export async function withRawDatabase(home, work, mode = 'write') {
  const pool = await localPool(home, mode);
  return work(openDatabase(pool, new Deadline(60_000)), pool).finally(() => pool.close());
}

/** Fills a home as the release whose last migration was 0007 did. */
export function writeEarlierRelease(home, tables = {}) {
  return withRawDatabase(home, async (db, pool) => {
    const connection = await pool.connect();
    for (const { script } of MIGRATIONS.slice(0, 7)) await connection.script(script);
    connection.release();
    for (const [table, rows] of Object.entries(tables))
      await db.insertInto(table).values(rows).execute();
    await db.updateTable('cheat_games').set({ touched_at: '2026-01-01 00:00:00' }).execute();
  });
}

/** Empty storage for the functions that this test file calls. */
export function useStorage() {
  const folder = scratchFolder();
  beforeAll(async () => {
    host.storage = await onOwnClock({ ...(await newHome(folder)), report: console.error });
    await host.storage.ready();
    return () => host.storage.close();
  });
}

export const oldPath = (dataDir, store, key, context = 'dev') =>
  join(dataDir, `entries/local/site:cheat-${store}-${context}`, key);

/** Writes keys as the first release's server did. */
export function writeFormat1(dataDir, blobs, context) {
  for (const [store, entries] of Object.entries(blobs)) {
    for (const [key, value] of Object.entries(entries)) {
      const path = oldPath(dataDir, store, key, context);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, value);
    }
  }
}

/** Format 1's keys for so many scores at the normal level. */
export function oldScores(count) {
  const key = (n) =>
    `normal/1.${20 + (n % 97)}.${n % 9}.${n % 5}.0.${1.8e12 + n}.${n.toString(16).padStart(32, '0')}.QWRh`;
  return Object.fromEntries(Array.from({ length: count }, (_, n) => [key(n), '1']));
}
