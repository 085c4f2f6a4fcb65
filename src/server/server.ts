import type { App } from '../api/http/context.ts';
import { sweep } from '../api/sweep.ts';
import type { Storage } from '../store/storage.ts';
import { TableWatch } from '../store/tables/watch.ts';
import { functionFor } from './functions.ts';
import { guessLimit } from './guess-limit.ts';
import { type Listening, listen } from './listen.ts';
import { staticSite } from './static-site.ts';
import { onThreads } from './threads.ts';

/** The paths that name a class or a table by its code. */
const CODED_PATH = /^\/(?:api\/classes|api\/cheat\/tables|t)\/([^/]+)/;
const SWEEP_EVERY_MS = 3_600_000;

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly storage: Storage;
  /** The folder of built pages. */
  readonly site: string;
  readonly publicOrigin?: string | undefined;
}

/** The whole product in one process: the real functions and the built pages. */
export async function startServer(options: ServerOptions): Promise<Listening> {
  const { publicOrigin, storage } = options;
  const pages = staticSite(options.site, publicOrigin);
  const watch = new TableWatch(storage);
  // Each takes milliseconds of pure work, which on Netlify holds up nobody else.
  const [pictures, odds] = [onThreads('preview'), onThreads('colours')];
  const context = { publicOrigin, storage, watch, rasterise: pictures.rasterise };

  function appFor(path: string): App {
    if (path.startsWith('/api/odds')) return odds.app;
    return /^\/g\/.*\.png\/?$/.test(path) ? pictures.app : (functionFor(path) ?? pages);
  }

  const guard = guessLimit();
  function handle(request: Request, clientAddress: () => string): Response | Promise<Response> {
    const path = pathOf(request.url);
    const code = CODED_PATH.exec(path)?.[1];
    const answer = (): Response | Promise<Response> => appFor(path)(request, context);
    return code ? guard(request, clientAddress(), code, answer) : answer();
  }

  const site = await listen(handle, options.host, options.port);
  void sweep(storage);
  const sweeper = setInterval(sweep, SWEEP_EVERY_MS, storage);
  async function close(): Promise<void> {
    clearInterval(sweeper);
    watch.close();
    await site.close();
    await Promise.all([pictures.close(), odds.close()]);
  }
  return { port: site.port, close };
}

/** The function parses the URL in full, so this need not. */
function pathOf(url: string): string {
  return /^\w+:\/\/[^/]*([^?#]*)/.exec(url)?.[1] ?? '/';
}
