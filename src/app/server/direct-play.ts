import type { IncomingMessage, RequestListener } from 'node:http';
import { SHORT_FORM } from '../../colours/api/form.ts';
import { playPosted } from '../../colours/api/play.ts';
import { headersOf } from '../../shared/http/reply.ts';

// The commonest request is a short form, posted for a game as JSON. Making a Request of it, routing
// that and unwrapping a Response took a fifth of its time, so it skips them. Every other request, and
// any that would be refused, goes to the function.

/** Hono's adapter takes a body that has been read from `rawBody`. */
type Incoming = IncomingMessage & { rawBody?: Buffer };

const REPLY_HEADERS = headersOf({ type: 'json' });
const TAKES_JSON = [undefined, '*/*', 'application/json'];

/** `publicOriginOf` gives the origin for a request's links, where that is not its own. */
export function withDirectPlay(
  next: RequestListener,
  publicOriginOf: (incoming: IncomingMessage) => string | undefined,
): RequestListener {
  const originOf = originReader();
  return (incoming: Incoming, outgoing) => {
    const ownOrigin = isShortPlay(incoming) && originOf(incoming);
    if (!ownOrigin) return next(incoming, outgoing);
    const origin = publicOriginOf(incoming) ?? ownOrigin;
    const chunks: Buffer[] = [];
    incoming.on('data', (chunk) => chunks.push(chunk));
    incoming.on('end', () => {
      incoming.rawBody = Buffer.concat(chunks);
      const json = playPosted(incoming.rawBody, incoming.headers['content-type'] ?? '', origin);
      if (!json) return next(incoming, outgoing);
      outgoing.writeHead(200, { ...REPLY_HEADERS, 'Content-Length': Buffer.byteLength(json) });
      outgoing.end(json);
    });
  };
}

function isShortPlay({ method, url, headers }: IncomingMessage): boolean {
  return (
    url === '/api/play' &&
    method === 'POST' &&
    Number(headers['content-length']) < SHORT_FORM &&
    TAKES_JSON.includes(headers.accept)
  );
}

/** Gives a request's origin, if its `Host` is spelled as a URL would spell it. The last is cached. */
function originReader(): (incoming: IncomingMessage) => string | undefined {
  let known: { host: string | undefined; origin: string | undefined } | undefined;
  return ({ headers: { host } }) => {
    if (!known || known.host !== host) {
      const url = URL.parse(`http://${host}`);
      known = { host, origin: url?.host === host ? url?.origin : undefined };
    }
    return known.origin;
  };
}
