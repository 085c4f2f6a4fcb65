import type { VNode } from 'preact';
import { ANY_ORIGIN, type HeaderSet, NO_STORE, SECURITY_HEADERS } from './headers.ts';

const CONTENT_TYPES = {
  json: 'application/json; charset=utf-8',
  problem: 'application/problem+json',
  text: 'text/plain; charset=utf-8',
  html: 'text/html; charset=utf-8',
  csv: 'text/csv; charset=utf-8',
  png: 'image/png',
};

/** What a handler returns. The app adds what the route's record says, and makes the `Response`. */
export interface Reply {
  readonly type: keyof typeof CONTENT_TYPES;
  readonly body?: string | Uint8Array<ArrayBuffer> | ReadableStream<Uint8Array>;
  /** A page for the app to render as the body. */
  readonly page?: VNode;
  readonly status?: number;
  readonly headers?: HeaderSet | undefined;
  /** Replaces the route's `cache`, for this reply alone. */
  readonly cache?: HeaderSet | undefined;
}

type ReplyOptions = Pick<Reply, 'status' | 'headers' | 'cache'>;

export function formatJson(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}

export function jsonReply(value: unknown, options?: ReplyOptions): Reply {
  return { type: 'json', body: formatJson(value), ...options };
}

export function pageReply(page: VNode, options?: ReplyOptions): Reply {
  return { type: 'html', page, ...options };
}

export function createdReply(value: unknown, location: string): Reply {
  const headers = { location, 'access-control-expose-headers': 'location' };
  return jsonReply(value, { status: 201, headers });
}

export function emptyReply(headers?: HeaderSet): Reply {
  return { type: 'text', status: 204, headers };
}

export function redirect(location: string): Reply {
  return { type: 'text', status: 303, headers: { location }, cache: NO_STORE };
}

/** All the headers of a reply. Nothing is cached unless it says so. */
export function headersOf({ type, cache = NO_STORE, headers }: Reply): HeaderSet {
  return {
    ...SECURITY_HEADERS,
    ...ANY_ORIGIN,
    'content-type': CONTENT_TYPES[type],
    ...cache,
    ...headers,
  };
}

export function toResponse(reply: Reply): Response {
  return new Response(reply.body, { status: reply.status ?? 200, headers: headersOf(reply) });
}
