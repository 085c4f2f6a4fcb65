import { access, constants, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { BadInput } from '../util/bad-input.ts';
import { type Database, openDatabase, type Pool } from './database.ts';
import { Deadline } from './deadline.ts';
import { importFolder, type Report } from './format-1/folder.ts';
import { postgresHost } from './hosted.ts';
import { migrate } from './migrate.ts';
import { postgresPool } from './postgres.ts';
import { sqlitePool } from './sqlite.ts';
import { createStorage, type LazyStorage, SET_UP_MS } from './storage.ts';

export interface LocalOptions {
  readonly dataDir: string;
  /** Postgres, in place of the SQLite file. */
  readonly databaseUrl?: string | undefined;
  readonly report: Report;
}

/** What the options and the environment say about where to keep things. */
export function localOptions(dataDir: string | undefined): LocalOptions {
  return {
    dataDir: dataDir ?? (process.env['DATA_DIR'] || '.data'),
    databaseUrl: ownDatabaseUrl(),
    report: console.error,
  };
}

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'same-deal.db');
}

/** Storage for a server of one's own. Getting ready migrates it and imports format 1. */
export async function openLocalStorage(options: LocalOptions): Promise<LazyStorage> {
  const pool = await poolFor(options);
  return createStorage(pool, async () => {
    await migrate(pool, new Deadline(SET_UP_MS));
    const database = (): Database => openDatabase(pool, new Deadline(SET_UP_MS));
    await importFolder(database, options.dataDir, options.report);
  });
}

async function poolFor({ dataDir, databaseUrl }: LocalOptions): Promise<Pool> {
  if (databaseUrl) return postgresPool(databaseUrl);
  try {
    await mkdir(dataDir, { recursive: true });
    await access(dataDir, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new BadInput(
      `Cannot keep games in ${dataDir} (${code}). Choose another folder with DATA_DIR or --data-dir.`,
    );
  }
  return sqlitePool(sqliteFile(dataDir));
}

/** The message leaves the value out, because it holds a password. */
function ownDatabaseUrl(): string | undefined {
  const url = postgresHost()?.url;
  if (url === undefined || /^postgres(ql)?:\/\//i.test(url)) return url;
  throw new BadInput(
    'DATABASE_URL is not a Postgres address. Write it as postgres://USER:PASSWORD@HOST/NAME, or unset it to use SQLite.',
  );
}
