import { statSync } from 'node:fs';
import { access, constants, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { importFolder, type Logger } from '../../cheat/store/format-1/folder.ts';
import { OWNER_ONLY_FOLDER } from '../../shared/owner-only.ts';
import {
  type AccessMode,
  type Database,
  openDatabase,
  type Pool,
} from '../../shared/store/database.ts';
import { Deadline } from '../../shared/store/deadline.ts';
import { SetUpFault } from '../../shared/store/failures.ts';
import { postgresPool } from '../../shared/store/postgres.ts';
import { sqlitePool } from '../../shared/store/sqlite.ts';
import { createStorage, type LazyStorage, SET_UP_MS } from '../../shared/store/storage.ts';
import { postgresHost, prepareDatabase } from './hosted.ts';

export interface LocalOptions {
  readonly dataDir: string;
  /** Postgres, in place of the SQLite file. */
  readonly databaseUrl?: string | undefined;
  readonly report: Logger;
}

/** What the options and the environment say about where to keep things. */
export function localOptions(dataDir: string | undefined): LocalOptions {
  return {
    dataDir: dataDir ?? (process.env['DATA_DIR'] || '.data'),
    databaseUrl: postgresHost()?.url,
    report: console.error,
  };
}

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'same-deal.db');
}

/** Storage for a server of one's own. Getting ready migrates it and imports format 1. */
export async function openLocalStorage(options: LocalOptions): Promise<LazyStorage> {
  const pool = await localPool(options, 'write');
  return createStorage(pool, () => prepareLocal(pool, options));
}

export async function prepareLocal(pool: Pool, { dataDir, report }: LocalOptions): Promise<void> {
  await prepareDatabase(pool);
  const database = (): Database => openDatabase(pool, new Deadline(SET_UP_MS));
  await importFolder(database, dataDir, report);
}

export async function localPool(
  { dataDir, databaseUrl }: LocalOptions,
  mode: AccessMode,
): Promise<Pool> {
  if (databaseUrl) return postgresPool(databaseUrl, mode);
  if (mode === 'write') await makeWritableFolder(dataDir);
  refuseLoneLog(sqliteFile(dataDir));
  return sqlitePool(sqliteFile(dataDir), mode);
}

async function makeWritableFolder(dataDir: string): Promise<void> {
  try {
    await mkdir(dataDir, OWNER_ONLY_FOLDER);
    await access(dataDir, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new SetUpFault(
      `Cannot keep games in ${dataDir} (${code}). Choose another folder with DATA_DIR or --data-dir.`,
    );
  }
}

/** SQLite would start afresh, and throw away a log that may hold all that is left. */
function refuseLoneLog(file: string): void {
  const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (sizeOf(`${file}-wal`) === 0 || sizeOf(file) > 0) return;
  throw new SetUpFault(
    `${file} is empty or missing, but its -wal file holds data, so a copy or a restore was cut short. Put the matching database back, or move the -wal and -shm files away to start afresh.`,
  );
}
