import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { BadInput } from '../../shared/bad-input.ts';
import { Deadline } from '../../shared/store/deadline.ts';
import { SetUpFault, StorageFailure } from '../../shared/store/failures.ts';
import type { Storage, Store } from '../../shared/store/storage.ts';
import { quote } from '../../shared/words.ts';
import { postgresHost, postgresStorage, withBlobs } from '../storage/hosted.ts';
import { localOptions, openLocalStorage, sqliteFile } from '../storage/local.ts';

// How an operator's command reaches a server's storage.

/** An operator can wait longer than a player, and may be the first to need an import. */
const PATIENCE_MS = 300_000;
const API_MS = 30_000;

interface Site {
  readonly site: string;
  readonly context: string;
  readonly branch: string | undefined;
}

/** Refuses a folder that holds nothing, where `serve` would start a new database. */
export async function existingStorage(dataDir: string | undefined): Promise<Storage> {
  const options = localOptions(dataDir);
  const kept = [sqliteFile(options.dataDir), join(options.dataDir, 'entries')];
  if (options.databaseUrl || kept.some(existsSync)) return openLocalStorage(options);
  throw new BadInput(
    `There are no saved games in ${options.dataDir}. Name the folder with --data-dir, or a database with DATABASE_URL.`,
  );
}

export const STORAGE_OPTIONS = ['data-dir', 'site', 'context', 'branch'] as const;

export function chosenStorage(
  options: Partial<Record<(typeof STORAGE_OPTIONS)[number], string>>,
): Promise<Storage> {
  const { site, context = 'production', branch } = options;
  return site ? siteStorage({ site, context, branch }) : existingStorage(options['data-dir']);
}

/** The address in a replay's link, or one that stands alone. */
export function replayAddressIn(link: string): string | undefined {
  return /(?:^|\/cheat\/replay\/)([0-9a-f]{32})\b/.exec(link)?.[1];
}

export function siteAccess(siteID: string): { siteID: string; token: string; apiURL: string } {
  const { NETLIFY_AUTH_TOKEN: token, NETLIFY_API_URL: apiURL } = process.env;
  if (!token)
    throw new BadInput('--site needs a Netlify personal access token in NETLIFY_AUTH_TOKEN.');
  return { siteID, token, apiURL: apiURL?.replace(/\/$/, '') || 'https://api.netlify.com' };
}

async function siteStorage(site: Site): Promise<Storage> {
  const access = siteAccess(site.site);
  const host = postgresHost() ?? { url: await askForDatabase(site, access), migratedBy: 'netlify' };
  return withBlobs(postgresStorage(host), site.context, access);
}

const DatabaseReply = v.object({ connection_string: v.string() });

async function askForDatabase(
  { site, context, branch = context }: Site,
  { token, apiURL }: { token: string; apiURL: string },
): Promise<string> {
  const ofBranch = branch === 'production' ? '' : `/branch/${encodeURIComponent(branch)}`;
  // Unasked, Netlify may give a role that can only read.
  const path = `/api/v1/sites/${encodeURIComponent(site)}/database${ofBranch}?role=netlifydb_owner`;
  const response = await fetch(apiURL + path, {
    headers: { authorization: `Bearer ${token}` },
    signal: AbortSignal.timeout(API_MS),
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

/** Does one job and closes the storage. A failure becomes one line. */
export async function useStore(
  storage: Storage,
  job: (store: Store) => Promise<void>,
): Promise<void> {
  try {
    await job(await storage.open(new Deadline(PATIENCE_MS)));
  } catch (error) {
    if (!(error instanceof StorageFailure) || error instanceof SetUpFault) throw error;
    throw new BadInput(
      `Storage refused or did not answer (${error.message}). Check it, and try again.`,
    );
  } finally {
    await storage.close();
  }
}
