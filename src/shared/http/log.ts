import type { RequestContext } from './context.ts';

/**
 * Writes one line of JSON, and gives the request id that it carries. The URL and the error's own
 * message are left out, because either could hold a live game's id or seed.
 */
export function logError(
  error: unknown,
  { request, route, host }: RequestContext,
  note?: string,
): string {
  const requestId = host.requestId ?? crypto.randomUUID();
  const { name, stack = '', message } = error instanceof Error ? error : new Error();
  const frames = stack.replace(message, '').match(/(?<=^\s+at ).+/gm) ?? [];
  const { method } = request;
  console.error(JSON.stringify({ level: 'error', requestId, method, route, name, note, frames }));
  return requestId;
}
