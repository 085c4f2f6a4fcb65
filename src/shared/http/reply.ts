import { ANY_ORIGIN, type HeaderSet, NO_STORE, SECURITY_HEADERS } from './headers.ts';

const headersFor = (type: string): HeaderSet => ({
  ...SECURITY_HEADERS,
  ...ANY_ORIGIN,
  'content-type': type,
});

export const HEADERS = {
  json: headersFor('application/json; charset=utf-8'),
  problem: headersFor('application/problem+json'),
  text: headersFor('text/plain; charset=utf-8'),
  html: headersFor('text/html; charset=utf-8'),
  csv: headersFor('text/csv; charset=utf-8'),
  png: headersFor('image/png'),
};

export function reply(
  kind: keyof typeof HEADERS,
  body: string | Uint8Array<ArrayBuffer> | ReadableStream<Uint8Array> | null,
  headers: HeaderSet,
  status = 200,
): Response {
  return new Response(body, { status, headers: { ...HEADERS[kind], ...headers } });
}

export function formatJson(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}

export function jsonReply(value: unknown, headers: HeaderSet, status = 200): Response {
  return reply('json', formatJson(value), headers, status);
}

export function createdReply(value: unknown, location: string): Response {
  return jsonReply(
    value,
    { ...NO_STORE, location, 'access-control-expose-headers': 'location' },
    201,
  );
}

export function emptyReply(): Response {
  return reply('text', null, NO_STORE, 204);
}

export function redirect(location: string): Response {
  return reply('text', null, { ...NO_STORE, location }, 303);
}
