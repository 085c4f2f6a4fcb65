import { blobsArchive, type SiteAccess } from '../../cheat/store/format-1/blobs.ts';
import { noteRestoredSteps } from '../../cheat/store/games.ts';
import type { App, HostContext } from '../../shared/http/context.ts';
import type { Pool } from '../../shared/store/database.ts';
import { Deadline } from '../../shared/store/deadline.ts';
import { type Migrator, migrate } from '../../shared/store/migrate.ts';
import { postgresPool } from '../../shared/store/postgres.ts';
import { takeIntoUse } from '../../shared/store/restore.ts';
import { createStorage, SET_UP_MS, type Storage } from '../../shared/store/storage.ts';

export interface PostgresHost {
  readonly url: string;
  readonly migratedBy: Migrator;
}

export function ownDatabaseUrl(): string | undefined {
  return process.env['DATABASE_URL']?.trim() || undefined;
}

/** The Postgres that the environment names, if any. */
export function postgresHost(): PostgresHost | undefined {
  const own = ownDatabaseUrl();
  if (own) return { url: own, migratedBy: 'us' };
  const netlify = process.env['NETLIFY_DB_URL'];
  return netlify ? { url: netlify, migratedBy: 'netlify' } : undefined;
}

export function postgresStorage({ url, migratedBy }: PostgresHost): Storage {
  const pool = postgresPool(url);
  return createStorage(pool, () => prepareDatabase(pool, migratedBy));
}

/** Migrates a database, and deals with a restore if there has been one. */
export async function prepareDatabase(pool: Pool, migratedBy: Migrator = 'us'): Promise<void> {
  await migrate(pool, new Deadline(SET_UP_MS), migratedBy);
  await takeIntoUse(pool, noteRestoredSteps);
}

/** Adds a Netlify site's format 1. Each deploy context had stores of its own. */
export function withBlobs(storage: Storage, context: string, access?: SiteAccess): Storage {
  return {
    ...storage,
    async open(deadline) {
      const archive = blobsArchive(context, deadline, access);
      return { ...(await storage.open(deadline)), old: archive && { archive, context } };
    },
  };
}

let current: { readonly url: string; readonly storage: Storage } | undefined;

/** A preview's database is production's, or a copy of it, so it holds real names and live games. */
function mayOpenDatabase(context: string): boolean {
  return ['production', 'dev'].includes(context) || process.env['PREVIEW_DATABASE'] === 'on';
}

/** Netlify may change the connection string while a function is warm. */
function currentPostgres(host: PostgresHost): Storage {
  if (current?.url !== host.url) {
    const storage = postgresStorage(host);
    void current?.storage.close();
    current = { url: host.url, storage };
  }
  return current.storage;
}

/** The storage that the host gave, or else any that a deployed function's environment names. */
export function storageOf({ storage, deploy }: HostContext): Storage | undefined {
  if (storage) return storage;
  const context = deploy?.context || 'dev';
  const host = postgresHost();
  if (!host || !mayOpenDatabase(context)) return undefined;
  return {
    open: (deadline) => withBlobs(currentPostgres(host), context).open(deadline),
    close: async () => current?.storage.close(),
  };
}

export function withStorage(app: App): App {
  return (request, host = {}) => app(request, { ...host, storage: storageOf(host) });
}
