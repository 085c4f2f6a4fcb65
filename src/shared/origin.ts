/** The origin in the docs, and in pages built away from Netlify. Whoever serves them puts in their own. */
export const LOCAL_ORIGIN = 'http://localhost:8888';

/** True for a link that works only on the machine that serves it. */
export function isLoopback(link: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1])$/.test(new URL(link).hostname);
}
