export type HeaderSet = Readonly<Record<string, string>>;

/** For every reply: from a function, from the local server, and in the generated `_headers`. */
export const SECURITY_HEADERS: HeaderSet = {
  'content-security-policy':
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

export const ANY_ORIGIN: HeaderSet = { 'access-control-allow-origin': '*' };

export const NO_STORE: HeaderSet = { 'cache-control': 'no-store' };

/** Browsers must ask again, because a page names assets that the next deploy replaces. */
export const REVALIDATE: HeaderSet = { 'cache-control': 'public, max-age=0, must-revalidate' };

/** For files with a hash in their name. */
const IMMUTABLE: HeaderSet = { 'cache-control': 'public, max-age=31536000, immutable' };

export function cdnCachedFor(seconds: number): HeaderSet {
  return { ...REVALIDATE, 'netlify-cdn-cache-control': `public, durable, max-age=${seconds}` };
}

/** For a reply that depends on the URL alone. A deploy clears the CDN's copy. */
export const CDN_CACHED: HeaderSet = cdnCachedFor(31_536_000);

/** Keying on a parameter that nobody sends lets `?fbclid=…` share the cached copy. Not for `/api/`. */
export const CDN_CACHED_LINK: HeaderSet = { ...CDN_CACHED, 'netlify-vary': 'query=_' };

/** Only for a reply that `Accept` chose: it makes the CDN keep a copy for each kind of client. */
export const BY_ACCEPT: HeaderSet = { vary: 'Accept' };

/** What the files under a folder of the site add to the security headers. */
export const FOLDER_HEADERS: Readonly<Record<string, HeaderSet>> = {
  '/assets/': IMMUTABLE,
  '/tables/': ANY_ORIGIN,
};
