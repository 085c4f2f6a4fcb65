import { parseAccept } from 'hono/utils/accept';

/** The form that a request names in `Accept`. A wildcard names none. */
export function namedFormat(request: Request): 'html' | 'json' | 'text' | undefined {
  const header = request.headers.get('accept');
  if (!header || header === '*/*') return undefined;
  const accepted = parseAccept(header.toLowerCase());
  const weight = (type: string): number => accepted.find((each) => each.type === type)?.q ?? 0;

  if (weight('text/html') > weight('application/json')) return 'html';
  if (weight('application/json') > 0) return 'json';
  return weight('text/plain') > 0 ? 'text' : undefined;
}
