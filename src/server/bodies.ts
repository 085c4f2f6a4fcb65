import type { IncomingMessage, RequestListener } from 'node:http';
import { BODY_LIMIT } from '../api/http/body.ts';

/** A request, with its body if that has been read. Hono's adapter knows it by this name too. */
export type Incoming = IncomingMessage & { rawBody?: Buffer<ArrayBuffer> };

/** Reads a short body before the listener is called. Any other is left to its route, which has its limit. */
export function readingBodies(listener: RequestListener): RequestListener {
  return (incoming: Incoming, outgoing) => {
    const isShort = Number(incoming.headers['content-length']) <= BODY_LIMIT.bytes;
    if (!isShort) return listener(incoming, outgoing);
    const chunks: Buffer[] = [];
    incoming.on('data', (chunk) => chunks.push(chunk));
    incoming.on('end', () => {
      incoming.rawBody = Buffer.concat(chunks);
      listener(incoming, outgoing);
    });
  };
}
