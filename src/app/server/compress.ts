import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import compression from 'compression';

type Middleware = (incoming: IncomingMessage, outgoing: ServerResponse, next: () => void) => void;

// The middleware's types are Express's, but it needs only Node's request and response.
const compress = compression({
  // Downloads are streamed, and the middleware leaks a listener each time that a stream waits.
  filter: (incoming, outgoing) =>
    !outgoing.hasHeader('content-disposition') && compression.filter(incoming, outgoing),
}) as unknown as Middleware;

/** Compresses text of over 1 kB. A client that asks for none skips even the check. */
export function withCompression(listener: RequestListener): RequestListener {
  return (incoming, outgoing) =>
    incoming.headers['accept-encoding']
      ? compress(incoming, outgoing, () => listener(incoming, outgoing))
      : listener(incoming, outgoing);
}
