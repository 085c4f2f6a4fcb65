// Each release has a cache of its own, so a page that was opened under an earlier release can still
// load its own scripts.

declare const self: ServiceWorkerGlobalScope;

const PREFIX = 'same-deal-release-';

/** A replaced release's cache lists here the windows that were open when it was replaced. */
const WINDOWS = '/windows.json';

export function cacheNameOf(release: string): string {
  return PREFIX + release;
}

async function releaseCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Deletes each earlier release that no open window can be running. */
export async function dropUnusedReleases(current: string): Promise<void> {
  const open = (await self.clients.matchAll({ includeUncontrolled: true })).map(({ id }) => id);
  for (const name of await releaseCaches()) {
    const cache = await caches.open(name);
    const users: string[] | undefined = await (await cache.match(WINDOWS))?.json();
    if (name === current) await cache.delete(WINDOWS);
    else if (!users) await cache.put(WINDOWS, new Response(JSON.stringify(open)));
    else if (!users.some((id) => open.includes(id))) await caches.delete(name);
  }
}

/**
 * A site can stop having Cheat, and another program can take over a local port. A browser would
 * keep the worker even so, and with it these pages. Returns true if it removed the worker.
 */
export async function leaveIfWithdrawn(): Promise<boolean> {
  const asking = { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(5000) } as const;
  const response = await fetch(self.location.href, asking).catch(() => undefined);
  if (response?.status !== 404) return false;
  await self.registration.unregister();
  await Promise.all((await releaseCaches()).map((name) => caches.delete(name)));
  return true;
}
