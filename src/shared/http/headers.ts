export type HeaderSet = Readonly<Record<string, string>>;

/** A host name may hold marks that would end a rule of the policy. */
const PLAIN_ORIGIN = /^https?:\/\/[\w.-]+(:\d+)?$/;

/** In a sandboxed frame, WebKit matches nothing with `'self'`, so a page names its origins too. */
function policyFor(...origins: readonly string[]): string {
  const ours = ["'self'", ...new Set(origins.filter((it) => PLAIN_ORIGIN.test(it)))].join(' ');
  // A chart becomes a picture by way of a `blob:` image.
  return `default-src ${ours}; img-src ${ours} blob:; object-src 'none'; base-uri 'none'; form-action ${ours}`;
}

/** For every reply. */
export const SECURITY_HEADERS: HeaderSet = {
  'content-security-policy': `${policyFor()}; frame-ancestors 'none'`,
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/** Lets any site frame a page. Use it only on one that holds no token and changes nothing stored. */
export function frameableAt(...origins: readonly string[]): HeaderSet {
  return { 'content-security-policy': policyFor(...origins) };
}

export const ANY_ORIGIN: HeaderSet = { 'access-control-allow-origin': '*' };

export const RETRY_SOON: HeaderSet = {
  'retry-after': '2',
  'access-control-expose-headers': 'retry-after',
};

export const NO_STORE: HeaderSet = { 'cache-control': 'no-store' };

/** For a page that answers a form. Were it not kept, Back would have to post the form again. */
export const KEPT_FOR_BACK: HeaderSet = { 'cache-control': 'private, max-age=0' };

/** Browsers must ask again, because a page names assets that the next deploy replaces. */
export const REVALIDATE: HeaderSet = { 'cache-control': 'public, max-age=0, must-revalidate' };

/** For files with a hash in their name. */
const IMMUTABLE: HeaderSet = { 'cache-control': 'public, max-age=31536000, immutable' };

export function cdnCachedFor(seconds: number): HeaderSet {
  return { ...REVALIDATE, 'netlify-cdn-cache-control': `public, durable, max-age=${seconds}` };
}

/** For a reply that depends on the URL alone. A deploy clears the CDN's copy. */
export const CDN_CACHED: HeaderSet = cdnCachedFor(31_536_000);

/** The CDN keys on this field alone, so `?fbclid=…` shares the cached copy. Never use it under `/api/`. */
const BY_DEALT: HeaderSet = { 'netlify-vary': 'query=dealt' };

export const CDN_CACHED_LINK: HeaderSet = { ...CDN_CACHED, ...BY_DEALT };

/** For a link with `?dealt`, whose page depends on who asks. */
export const UNSHARED_LINK: HeaderSet = { ...KEPT_FOR_BACK, ...BY_DEALT };

/** Only for a reply that `Accept` chose: it makes the CDN keep a copy for each kind of client. */
export const BY_ACCEPT: HeaderSet = { vary: 'Accept' };

/** What the files under a folder of the site add to the security headers. */
export const FOLDER_HEADERS: Readonly<Record<string, HeaderSet>> = {
  // A sandboxed frame has no origin, so even our own scripts are foreign to it.
  '/assets/': { ...IMMUTABLE, ...ANY_ORIGIN },
  '/tables/': ANY_ORIGIN,
};

/**
 * Netlify's `_headers`. A narrower rule cannot take a header away, and two policies would both hold.
 * So framing is refused by `x-frame-options`, which a browser ignores where a policy allows it.
 */
export function formatHeaderRules(origin: string, frameablePaths: readonly string[]): string {
  const rules: [string, HeaderSet][] = [
    ['/*', { ...SECURITY_HEADERS, ...frameableAt(origin), 'x-frame-options': 'DENY' }],
    ...frameablePaths.map((path): [string, HeaderSet] => [
      path,
      { 'content-security-policy': `${policyFor(origin)}; frame-ancestors *` },
    ]),
    ...Object.entries(FOLDER_HEADERS).map(([folder, headers]): [string, HeaderSet] => [
      `${folder}*`,
      headers,
    ]),
  ];
  return rules
    .flatMap(([path, headers]) => [
      path,
      ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`),
    ])
    .map((line) => `${line}\n`)
    .join('');
}
