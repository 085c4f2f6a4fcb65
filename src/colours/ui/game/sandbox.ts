/** WordPress adds this to a frame's address. It is read at once, because pausing rewrites the fragment. */
const secret = globalThis.location?.hash.match(/#\?secret=(\w+)/)?.[1];

/**
 * Follows a link out of a frame whose sandbox may allow no new tab. WordPress's own script opens it
 * if asked, but most pages lack that script, so the frame goes there too.
 */
export function leaveSandbox(event: Event, href: string): void {
  const isSandboxed = origin === 'null';
  if (!isSandboxed) return;
  event.preventDefault();
  if (open(href)) return;
  if (secret) parent.postMessage({ message: 'link', value: href, secret }, '*');
  location.assign(href);
}
