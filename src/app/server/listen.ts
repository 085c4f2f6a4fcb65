import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener, RequestError } from '@hono/node-server';
import { BadInput } from '../../shared/bad-input.ts';
import { httpError } from '../../shared/http/errors.ts';
import { problemReply } from '../../shared/http/problem.ts';
import { toResponse } from '../../shared/http/reply.ts';
import { badAddress, refuseUnparsed } from './bad-requests.ts';
import { withCompression } from './compress.ts';

export interface RunningServer {
  readonly port: number;
  /** Stops taking requests, and lets those under way finish. */
  close(): Promise<void>;
}

const GRACE_MS = 5000;
/** Longer than a proxy keeps an idle connection, or it would send a request down one as we close it. */
const KEEP_ALIVE_MS = 130_000;

/** Makes a listener of a handler. It also swaps the global `Request` and `Response` for Hono's much quicker ones. */
export function listenerOf(
  handle: (request: Request, incoming: IncomingMessage) => Response | Promise<Response>,
): RequestListener {
  const hasValidHost = hostTest();
  return getRequestListener(
    (request, { incoming }) =>
      hasValidHost(request.url)
        ? handle(request, incoming as IncomingMessage)
        : toResponse(problemReply(badAddress())),
    { errorHandler },
  );
}

export async function listen(
  listener: RequestListener,
  host: string,
  port: number,
): Promise<RunningServer> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, withCompression(listener)).on(
    'clientError',
    refuseUnparsed,
  );
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new BadInput(explain((error as NodeJS.ErrnoException).code, host, port));
  }
  return {
    port: (server.address() as AddressInfo).port,
    async close(): Promise<void> {
      const deadline = Date.now() + GRACE_MS;
      const sweep = setInterval(() => {
        if (Date.now() < deadline) server.closeIdleConnections();
        else server.closeAllConnections();
      }, 50);
      await once(server.close(), 'close');
      clearInterval(sweep);
    },
  };
}

/** Hono's adapter accepts some hosts that are invalid in a URL. The last valid host is cached. */
function hostTest(): (url: string) => boolean {
  let known: string | undefined;
  return (url) => {
    if (known && url.startsWith(known)) return true;
    if (!URL.canParse(url)) return false;
    known = `${new URL(url).origin}/`;
    return true;
  };
}

function errorHandler(error: unknown): Response {
  if (error instanceof RequestError) return toResponse(problemReply(badAddress()));
  console.error(error);
  const message = 'Something went wrong on our side. The server’s log has the cause.';
  return toResponse(problemReply(httpError('server-error', message)));
}

function explain(code: string | undefined, host: string, port: number): string {
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Choose another with PORT or --port.`;
  if (code === 'EACCES') return `Port ${port} needs more rights. Choose one above 1023.`;
  return `Cannot listen on ${host} (${code}). Use 127.0.0.1, or 0.0.0.0 for every interface.`;
}
