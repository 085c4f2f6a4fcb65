import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { purgeCache } from '@netlify/functions';
import * as v from 'valibot';
import type { StorageFlags } from '../../cheat/cli/storage.ts';
import { BadInput } from '../../shared/bad-input.ts';
import type { AccessMode, Pool } from '../../shared/store/database.ts';
import { Deadline } from '../../shared/store/deadline.ts';
import { SetUpFault, StorageFailure } from '../../shared/store/failures.ts';
import { schemaStateOf } from '../../shared/store/migrate.ts';
import { postgresPool } from '../../shared/store/postgres.ts';
import { createStorage, SET_UP_MS, type Storage, type Store } from '../../shared/store/storage.ts';
import { quote } from '../../shared/words.ts';
import { ownDatabaseUrl, prepareDatabase, withBlobs } from '../storage/hosted.ts';
import { localOptions, localPool, prepareLocal, sqliteFile } from '../storage/local.ts';

/** Long, because a command may be the first to need old data imported. */
const STORAGE_TIMEOUT_MS = 300_000;
const API_TIMEOUT_MS = 30_000;

interface SiteAccess {
  readonly siteID: string;
  readonly token: string;
  readonly apiURL: string;
}

/** Opens the store that an operator's flags name, says which it is, and runs the job on it. */
export async function withStore(
  flags: StorageFlags,
  mode: AccessMode,
  job: (store: Store) => Promise<void>,
): Promise<void> {
  const storage = await (flags.site ? openSite(flags.site, flags, mode) : openLocal(flags, mode));
  try {
    await job(await storage.open(new Deadline(STORAGE_TIMEOUT_MS)));
  } catch (error) {
    if (!(error instanceof StorageFailure) || error instanceof SetUpFault) throw error;
    throw new BadInput(
      `Storage refused or did not answer (${error.message}). Check it, and try again.`,
    );
  } finally {
    await storage.close();
  }
}

export function purgeCdn(site: string, tags: readonly string[]): Promise<void> {
  return purgeCache({ ...siteAccess(site), tags: [...tags] });
}

async function openLocal(flags: StorageFlags, mode: AccessMode): Promise<Storage> {
  const options = localOptions(flags.dataDir);
  const { dataDir, databaseUrl } = options;
  if (flags.context || flags.branch)
    throw new BadInput(
      '--context and --branch choose part of a Netlify site. Name it with --site.',
    );
  if (flags.dataDir && databaseUrl) {
    const variable = ownDatabaseUrl() ? 'DATABASE_URL' : 'NETLIFY_DB_URL';
    throw new BadInput(
      `--data-dir names a SQLite database, but ${variable} names a Postgres. Unset ${variable}, or leave out --data-dir.`,
    );
  }
  const hasFormat1 = existsSync(join(dataDir, 'entries'));
  const mayImport = hasFormat1 && mode === 'write';
  if (!databaseUrl && !mayImport && !existsSync(sqliteFile(dataDir))) {
    throw new BadInput(
      hasFormat1
        ? `${dataDir} has only the first release’s files, and no database yet. Copy the folder to back it up, and run "same-deal serve" to import it.`
        : `There are no saved games in ${dataDir}. Name the folder with --data-dir, or a database with DATABASE_URL.`,
    );
  }
  const pool = await localPool(options, mode);
  announce(pool.name, mode);
  return existingStorage(pool, mode, mayImport ? () => prepareLocal(pool, options) : undefined);
}

async function openSite(site: string, flags: StorageFlags, mode: AccessMode): Promise<Storage> {
  const { context = 'production', branch = context } = flags;
  const ownUrl = ownDatabaseUrl();
  if (flags.dataDir)
    throw new BadInput('--data-dir and --site name different databases. Give only one.');
  if (flags.branch && ownUrl)
    throw new BadInput(
      '--branch and DATABASE_URL each name a database. Unset DATABASE_URL, or leave out --branch.',
    );
  const access = siteAccess(site);
  const pool = postgresPool(ownUrl ?? (await fetchDatabaseUrl(access, branch, mode)), mode);
  const source = ownUrl ? 'from DATABASE_URL' : `branch ${quote(branch)}`;
  announce(`${pool.name} (${source}), for ${quote(context)} on the site ${site}`, mode);
  return withBlobs(existingStorage(pool, mode), context, access);
}

function announce(database: string, mode: AccessMode): void {
  console.error(`${mode === 'read' ? 'Reading' : 'Using'} ${database}.`);
}

/**
 * A command never upgrades a database, because an earlier release may still be serving it, and could
 * not start again. It makes one only if there is format 1 to import.
 */
function existingStorage(pool: Pool, mode: AccessMode, create?: () => Promise<void>): Storage {
  return createStorage(pool, async () => {
    const state = await schemaStateOf(pool, new Deadline(SET_UP_MS));
    if (state === 'empty') {
      if (create) return create();
      throw new SetUpFault('That database has no saved games. Check that it is the server’s.');
    }
    if (mode === 'read') return;
    if (state === 'current') return prepareDatabase(pool);
    throw new SetUpFault(
      'That database is from an earlier release, which may still be using it, so nothing was changed. Use that release’s command, or back up and then start or deploy this release, which upgrades it.',
    );
  });
}

function siteAccess(siteID: string): SiteAccess {
  const { NETLIFY_AUTH_TOKEN: token, NETLIFY_API_URL: apiURL } = process.env;
  if (!token)
    throw new BadInput('--site needs a Netlify personal access token in NETLIFY_AUTH_TOKEN.');
  return { siteID, token, apiURL: apiURL?.replace(/\/$/, '') || 'https://api.netlify.com' };
}

const DatabaseReply = v.object({ connection_string: v.string() });

async function fetchDatabaseUrl(
  access: SiteAccess,
  branch: string,
  mode: AccessMode,
): Promise<string> {
  const { siteID, token, apiURL } = access;
  const branchPath = branch === 'production' ? '' : `/branch/${encodeURIComponent(branch)}`;
  // Unless a role is named, Netlify may give one that can only read.
  const path = `/api/v1/sites/${encodeURIComponent(siteID)}/database${branchPath}?role=netlifydb_owner`;
  const response = await fetch(apiURL + path, {
    headers: { authorization: `Bearer ${token}` },
    signal: AbortSignal.timeout(API_TIMEOUT_MS),
  }).catch(() => undefined);
  const reply: unknown = response?.ok && (await response.json().catch(() => undefined));
  if (v.is(DatabaseReply, reply)) {
    const url = reply.connection_string;
    if (mode === 'read' || !url.includes('//netlifydb_readonly')) return url;
    throw new BadInput(
      'Netlify gives this token only a read-only role. Copy the read-write connection string from the site’s Database page, and set it as DATABASE_URL.',
    );
  }
  throw new BadInput(
    response?.status === 404
      ? `Netlify has no database for ${quote(branch)} on that site. Check --site, name a preview’s branch with --branch, or set DATABASE_URL.`
      : `Netlify gave no database (${response ? `status ${response.status}` : 'unreachable'}). Check the site and token, and try again.`,
  );
}
