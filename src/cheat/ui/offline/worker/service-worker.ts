/// <reference lib="webworker" />

import { PrecacheController } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import {
  NEEDS_NETWORK_PAGE,
  OFFLINE_PAGES,
  type Release,
  WATCH_PAGE,
  WITHDRAWN,
} from '../release.ts';
import { cacheNameOf, dropUnusedReleases, leaveIfWithdrawn } from './caches.ts';

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

/** A replay can be drawn here, so it is not worth a long wait. */
const REPLAY_WAIT_MS = 3000;
/** Long enough for a function and its database to wake. */
const PAGE_WAIT_MS = 20_000;

/** A navigation to one of these may be a download, which a page must never stand in for. */
const NOT_A_PAGE = /^\/api\/.|\.(csv|json|png|txt)$/;

/** Addresses whose next request is left to the browser. */
const handedBack = new Set<string>();

const release = `${RELEASE.id} ${RELEASE.origin}`;
const cacheName = cacheNameOf(release);
const precache = new PrecacheController({ cacheName, plugins: [{ cacheWillUpdate: checkFile }] });
precache.addToCacheList([
  ...OFFLINE_PAGES.map((url) => ({ url, revision: RELEASE.id })),
  ...RELEASE.files.map((url) => ({ url, revision: null })),
]);

/** Fails the install on a page that is not this release's, such as the next one's or a login page. */
async function checkFile({ response }: { response: Response }): Promise<Response | null> {
  if (!response.ok) return null;
  if (!response.headers.get('content-type')?.startsWith('text/html')) return response;
  const named = (await response.clone().text()).match(/\/assets\/[\w.-]+/g);
  return named?.every((url) => RELEASE.files.includes(url)) ? response : null;
}

self.addEventListener('install', (event) => {
  void self.skipWaiting();
  void precache.install(event);
});

self.addEventListener('activate', (event) => {
  event.waitUntil(self.clients.claim().then(() => dropUnusedReleases(cacheName)));
});

// Whatever no route takes goes to the network untouched: the API, posts, frames and downloads.

registerRoute(
  ({ url, sameOrigin }) =>
    sameOrigin && (url.pathname.startsWith('/assets/') || RELEASE.files.includes(url.pathname)),
  // An asset's name has its hash, so any release's copy will do.
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);

registerRoute(
  ({ request, url }) =>
    request.destination === 'document' &&
    !NOT_A_PAGE.test(url.pathname) &&
    !handedBack.delete(url.href),
  async ({ request, url, event }) => {
    const path = url.pathname.replace(/(\/|\.html)$/, '');
    const kept = OFFLINE_PAGES.includes(path) ? await precache.matchPrecache(path) : undefined;
    event.waitUntil(checkStillWanted(event as FetchEvent, Boolean(kept)));
    if (kept) return kept;
    return path.startsWith('/cheat/replay/v1-') ? replayPage(request) : otherPage(request);
  },
);

/** If the site has withdrawn the worker, a page that came from the cache is told to load again. */
async function checkStillWanted(event: FetchEvent, wasKept: boolean): Promise<void> {
  if (!(await leaveIfWithdrawn()) || !wasKept) return;
  // Chromium can ignore `navigate` on a page that is still loading, but it queues a message.
  (await self.clients.get(event.resultingClientId))?.postMessage(WITHDRAWN);
}

/** The link holds the game, so the server is not needed even if it is there and failing. */
async function replayPage(request: Request): Promise<Response> {
  const response = await fetchPage(request, REPLAY_WAIT_MS);
  return response && response.status < 500 ? response : keptPage(WATCH_PAGE);
}

async function otherPage(request: Request): Promise<Response> {
  return (await fetchPage(request, PAGE_WAIT_MS)) ?? keptPage(NEEDS_NETWORK_PAGE);
}

async function keptPage(path: string): Promise<Response> {
  return (await precache.matchPrecache(path)) ?? Response.error();
}

/** Gives nothing if the server cannot be reached in time. */
async function fetchPage(request: Request, waitMs: number): Promise<Response | undefined> {
  // Our own Referer marks a colour game as the visitor's own. Any option, even a signal, would make
  // the worker the Referer, and WebKit does so for a request that has none.
  const isFromHere = request.referrer.startsWith(`${self.origin}/`);
  const response = await Promise.race([
    fetch(request, isFromHere ? undefined : { referrerPolicy: 'no-referrer' }).catch(
      () => undefined,
    ),
    new Promise<undefined>((resolve) => setTimeout(resolve, waitMs)),
  ]);
  if (response?.status !== 401) return response;
  // Not every browser asks for a proxy's password on a worker's behalf.
  handedBack.add(request.url);
  return Response.redirect(request.url, 307);
}
