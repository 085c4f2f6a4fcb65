import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import compression from 'compression';

type Middleware = (incoming: IncomingMessage, outgoing: ServerResponse, next: () => void) => void;

// Its types are Express's, but it needs only Node's.
const compress = compression({
  // A download is streamed, and on a stream it leaks a listener each time that it waits.
  filter: (incoming, outgoing) =>
    !outgoing.hasHeader('content-disposition') && compression.filter(incoming, outgoing),
}) as unknown as Middleware;

/** Compresses text of over 1 kB. A client that asks for none skips even the check. */
export function compressing(listener: RequestListener): RequestListener {
  return (incoming, outgoing) =>
    incoming.headers['accept-encoding']
      ? compress(incoming, outgoing, () => listener(incoming, outgoing))
      : listener(incoming, outgoing);
}
