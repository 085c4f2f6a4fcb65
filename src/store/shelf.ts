import { type GetStoreOptions, getStore } from '@netlify/blobs';

/** Storage did not answer, or answered with a failure. A write may or may not have landed. */
export class StorageFailure extends Error {
  override readonly name = 'StorageFailure';

  /** What went wrong, in words that are safe to log: a reply's body might echo a stored seed. */
  get summary(): string {
    const known = /status \d+|\d+ status code|timed out|unreachable|not been configured/;
    return known.exec(this.message)?.[0] ?? 'unknown';
  }
}

/** The few things that we ask of a Blobs store. Each either works or throws a `StorageFailure`. */
export interface Shelf {
  read(key: string): Promise<string | null>;
  write(key: string, value: string): Promise<void>;
  /** Gives false, and changes nothing, if the key is taken. */
  writeOnce(key: string, value: string): Promise<boolean>;
  remove(key: string): Promise<void>;
  keys(prefix: string): Promise<string[]>;
}

export interface Shelves {
  readonly games: Shelf;
  readonly scores: Shelf;
}

/** How to reach a site from outside one of its functions. */
export type Access = Pick<GetStoreOptions, 'siteID' | 'token' | 'apiURL'>;

/** The deploy context that local stores are named by. Saved games depend on it. */
export const LOCAL_CONTEXT = 'dev';

/** For all of a request's storage calls together, so that its 503 comes within five seconds. */
const DEADLINE_MS = 4000;
/** A status that the Blobs client reports as a failure without retrying it for 25 seconds. */
const GIVE_UP = 424;

/** Opens storage for one request. Deploy previews share production's site, hence the context. */
export function openShelves(context: string, access: Access = {}, ms = DEADLINE_MS): Shelves {
  const options = { ...access, fetch: impatientFetch(Date.now() + ms) };
  return {
    games: openShelf(`cheat-games-${context}`, options),
    scores: openShelf(`cheat-scores-${context}`, options),
  };
}

function openShelf(name: string, options: GetStoreOptions): Shelf {
  const attempt = async <T>(
    call: (store: ReturnType<typeof getStore>) => Promise<T>,
  ): Promise<T> => {
    try {
      return await call(getStore({ ...options, name, consistency: 'strong' }));
    } catch (cause) {
      throw new StorageFailure(cause instanceof Error ? cause.message : String(cause), { cause });
    }
  };
  return {
    read: (key) => attempt((store) => store.get(key, { type: 'text' })),
    write: (key, value) => attempt(async (store) => void (await store.set(key, value))),
    writeOnce: (key, value) =>
      attempt(async (store) => (await store.set(key, value, { onlyIfNew: true })).modified),
    remove: (key) => attempt((store) => store.delete(key)),
    keys: (prefix) =>
      attempt(async (store) => (await store.list({ prefix })).blobs.map((blob) => blob.key)),
  };
}

function impatientFetch(deadline: number): typeof fetch {
  const giveUp = (reason: string): Response =>
    new Response(null, { status: GIVE_UP, headers: { 'x-nf-error': reason } });

  return async (input, init) => {
    try {
      const signal = AbortSignal.timeout(Math.max(0, deadline - Date.now()));
      const response = await fetch(input, { ...init, signal });
      if (![403, 429].includes(response.status) && response.status < 500) return response;
      await response.body?.cancel();
      return giveUp(`status ${response.status}`);
    } catch (error) {
      return giveUp(
        error instanceof Error && error.name === 'TimeoutError' ? 'timed out' : 'unreachable',
      );
    }
  };
}
