import { BadInput } from '../../shared/bad-input.ts';
import type { AccessMode } from '../../shared/store/database.ts';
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
  withStore(
    flags: StorageFlags,
    mode: AccessMode,
    job: (store: Store) => Promise<void>,
  ): Promise<void>;
  /** Clears the responses with these tags from a Netlify site's CDN. */
  purgeCdn(site: string, tags: readonly string[]): Promise<void>;
}

/** Accepts a replay's link, or its address alone. */
export function findReplayAddress(link: string): string | undefined {
  return /(?:^|\/cheat\/replay\/)([0-9a-f]{32})\b/.exec(link)?.[1];
}

/** Clears erased names from the database's files. If it cannot, it says what is left to do. */
export async function scrubFiles(store: Store): Promise<void> {
  await store.scrub().catch(({ message }: Error) => {
    throw new BadInput(
      `The change is made, but the old text is still in the database’s files (${message}). Run this again.`,
    );
  });
}
