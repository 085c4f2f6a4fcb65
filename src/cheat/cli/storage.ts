import type { Store } from '../../shared/store/storage.ts';

export interface StorageFlags {
  readonly dataDir?: string;
  readonly site?: string;
  readonly context?: string;
  readonly branch?: string;
}

/** How the upkeep commands reach a server's data. The app provides it. */
export interface StorageAccess {
  /** Opens the storage that the flags name, runs the job, and closes the storage. */
  withStore(flags: StorageFlags, job: (store: Store) => Promise<void>): Promise<void>;
  /** Clears the responses with this tag from a Netlify site's CDN. */
  purgeCdn(site: string, tag: string): Promise<void>;
}

/** Accepts a replay's link, or its address alone. */
export function findReplayAddress(link: string): string | undefined {
  return /(?:^|\/cheat\/replay\/)([0-9a-f]{32})\b/.exec(link)?.[1];
}
