import { type GetStoreOptions, getStore, type Store } from '@netlify/blobs';
import type { Deadline } from '../../../shared/store/deadline.ts';
import { StorageFailure } from '../../../shared/store/failures.ts';
import type { Archive, OldStore } from './archive.ts';

/** How to reach a site from outside one of its functions. */
export type SiteAccess = Pick<GetStoreOptions, 'siteID' | 'token' | 'apiURL'>;

/** A status that the Blobs client reports as a failure without retrying it for 25 seconds. */
const GIVE_UP = 424;

/** A deploy context's stores, or `undefined` away from Netlify, where there are none. */
export function blobsArchive(
  context: string,
  deadline: Deadline,
  access: SiteAccess = {},
): Archive | undefined {
  const open = (name: string): OldStore => {
    const options = { ...access, name: `cheat-${name}-${context}`, fetch: fetchOnce };
    return oldStoreOf(getStore({ ...options, consistency: 'strong' }), deadline);
  };
  try {
    return { games: open('games'), scores: open('scores'), onDamaged };
  } catch (error) {
    if (error instanceof Error && error.name === 'MissingBlobsEnvironmentError') return undefined;
    throw error;
  }
}

function oldStoreOf(store: Store, deadline: Deadline): OldStore {
  const wait = <T>(call: () => Promise<T>): Promise<T> =>
    deadline.wait(() => call().catch((error: Error) => Promise.reject(failureOf(error))));
  return {
    read: (key) => wait(() => store.get(key, { type: 'text' })),
    keys: (prefix, enough = Number.POSITIVE_INFINITY) =>
      wait(async () => {
        let keys: string[] = [];
        for await (const { blobs } of store.list({ prefix, paginate: true })) {
          keys = keys.concat(blobs.map((blob) => blob.key));
          if (keys.length > enough) break;
        }
        return keys;
      }),
  };
}

/** The client's message may quote a reply's body, so only the part that `fetchOnce` wrote is kept. */
function failureOf(cause: Error): StorageFailure {
  const reason = /status \d+|unreachable/.exec(cause.message)?.[0] ?? 'failed';
  return new StorageFailure(`Blobs: ${reason}`, { cause });
}

const fetchOnce: typeof fetch = async (input, init) => {
  const giveUp = (reason: string): Response =>
    new Response(null, { status: GIVE_UP, headers: { 'x-nf-error': reason } });
  const response = await fetch(input, init).catch(() => undefined);
  if (!response) return giveUp('unreachable');
  if (response.ok || response.status === 404) return response;
  await response.body?.cancel();
  return giveUp(`status ${response.status}`);
};

function onDamaged(key: string): void {
  console.error(JSON.stringify({ level: 'warn', note: 'Skipped a damaged record.', key }));
}
