import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { purgeCache } from '@netlify/functions';
import * as v from 'valibot';
import type { StorageFlags } from '../../cheat/cli/storage.ts';
import { BadInput } from '../../shared/bad-input.ts';
import { Deadline } from '../../shared/store/deadline.ts';
import { SetUpFault, StorageFailure } from '../../shared/store/failures.ts';
import type { Storage, Store } from '../../shared/store/storage.ts';
import { quote } from '../../shared/words.ts';
import { postgresHost, postgresStorage, withBlobs } from '../storage/hosted.ts';
import { localOptions, openLocalStorage, sqliteFile } from '../storage/local.ts';

/** Long, because a command may be the first to need old data imported. */
const STORAGE_TIMEOUT_MS = 300_000;
const API_TIMEOUT_MS = 30_000;

interface SiteAccess {
  readonly siteID: string;
  readonly token: string;
  readonly apiURL: string;
}

export async function withStore(
  flags: StorageFlags,
  job: (store: Store) => Promise<void>,
): Promise<void> {
  const { dataDir, site, context = 'production', branch = context } = flags;
  const storage = await (site
    ? openSiteStorage(site, context, branch)
    : openExistingStorage(dataDir));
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

export function purgeCdn(site: string, tag: string): Promise<void> {
  return purgeCache({ ...siteAccess(site), tags: [tag] });
}

/** Refuses a folder with no data, in which `serve` would start a new database. */
function openExistingStorage(dataDir: string | undefined): Promise<Storage> {
  const options = localOptions(dataDir);
  const dataPaths = [sqliteFile(options.dataDir), join(options.dataDir, 'entries')];
  if (options.databaseUrl || dataPaths.some(existsSync)) return openLocalStorage(options);
  throw new BadInput(
    `There are no saved games in ${options.dataDir}. Name the folder with --data-dir, or a database with DATABASE_URL.`,
  );
}

function siteAccess(siteID: string): SiteAccess {
  const { NETLIFY_AUTH_TOKEN: token, NETLIFY_API_URL: apiURL } = process.env;
  if (!token)
    throw new BadInput('--site needs a Netlify personal access token in NETLIFY_AUTH_TOKEN.');
  return { siteID, token, apiURL: apiURL?.replace(/\/$/, '') || 'https://api.netlify.com' };
}

async function openSiteStorage(site: string, context: string, branch: string): Promise<Storage> {
  const access = siteAccess(site);
  const host = postgresHost() ?? {
    url: await fetchDatabaseUrl(access, branch),
    migratedBy: 'netlify',
  };
  return withBlobs(postgresStorage(host), context, access);
}

const DatabaseReply = v.object({ connection_string: v.string() });

async function fetchDatabaseUrl(access: SiteAccess, branch: string): Promise<string> {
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
    if (!reply.connection_string.includes('//netlifydb_readonly')) return reply.connection_string;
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
