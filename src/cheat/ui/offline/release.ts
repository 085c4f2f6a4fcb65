/** At the root, because a worker sees only the pages at or below its own folder. */
export const WORKER_PATH = '/service-worker.js';

export const NEEDS_NETWORK_PAGE = '/cheat/offline';
export const TABLE_PAGE = '/cheat/table';
export const WATCH_PAGE = '/cheat/watch';

/** The pages that the service worker keeps. The build adds whatever they load. */
export const OFFLINE_PAGES: readonly string[] = [
  '/cheat',
  TABLE_PAGE,
  '/cheat/instructions',
  '/cheat/record',
  WATCH_PAGE,
  NEEDS_NETWORK_PAGE,
];

/** The worker's message to a page that it kept, once the site no longer has Cheat. */
export const WITHDRAWN = 'withdrawn';

/** What the build tells the service worker. */
export interface Release {
  /** A digest of every page and file. */
  readonly id: string;
  /** The site's origin, which its pages name. `serve` puts in its own. */
  readonly origin: string;
  /** What the offline pages load, at once or later. */
  readonly files: readonly string[];
}
