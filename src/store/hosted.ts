import { Deadline, StorageFailure } from './deadline.ts';
import { blobsArchive, type SiteAccess } from './format-1/blobs.ts';
import { migrate } from './migrate.ts';
import { postgresPool } from './postgres.ts';
import { createStorage, SET_UP_MS, type Storage } from './storage.ts';

export interface PostgresHost {
  readonly url: string;
  /** Netlify applies the migrations to its own database, as it deploys. */
  readonly migratedBy: 'netlify' | 'us';
}

/** The Postgres that the environment names, if any. */
export function postgresHost(): PostgresHost | undefined {
  const own = process.env['DATABASE_URL']?.trim();
  if (own) return { url: own, migratedBy: 'us' };
  const netlify = process.env['NETLIFY_DB_URL'];
  return netlify ? { url: netlify, migratedBy: 'netlify' } : undefined;
}

export function postgresStorage({ url, migratedBy }: PostgresHost): Storage {
  const pool = postgresPool(url);
  return createStorage(pool, async () => {
    if (migratedBy === 'us') await migrate(pool, new Deadline(SET_UP_MS));
  });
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

/** Storage for a deployed function. Netlify may change the connection string while it is warm. */
export function functionStorage(context: string): Storage {
  const host = postgresHost();
  if (!host) throw new StorageFailure('neither DATABASE_URL nor NETLIFY_DB_URL is set');
  if (current?.url !== host.url) {
    void current?.storage.close();
    current = { url: host.url, storage: postgresStorage(host) };
  }
  return withBlobs(current.storage, context);
}
