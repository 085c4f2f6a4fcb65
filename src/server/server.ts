import { loadRenderer } from '../api/preview/draw.ts';
import { sweep } from '../api/sweep.ts';
import type { Storage } from '../store/storage.ts';
import { TableWatch } from '../store/tables/watch.ts';
import { functionFor } from './functions.ts';
import { guessLimit } from './guess-limit.ts';
import { type Listening, listen } from './listen.ts';
import { slowWork } from './slow-work.ts';
import { staticSite } from './static-site.ts';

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
  // Held by this thread too, or the last one to end would unload its native code and crash the process.
  await loadRenderer().catch(({ message }: Error) => console.error(message));
  const slow = slowWork();
  const context = { publicOrigin, storage, watch, replayJobs: slow.replayJobs };

  const guard = guessLimit();
  function handle(request: Request, clientAddress: () => string): Response | Promise<Response> {
    const path = pathOf(request.url);
    const code = CODED_PATH.exec(path)?.[1];
    const app = slow.appFor(path, request) ?? functionFor(path) ?? pages;
    const answer = (): Response | Promise<Response> => app(request, context);
    return code ? guard(request, clientAddress(), code, answer) : answer();
  }

  const site = await listen(handle, options.host, options.port);
  void sweep(storage);
  const sweeper = setInterval(sweep, SWEEP_EVERY_MS, storage);
  async function close(): Promise<void> {
    clearInterval(sweeper);
    watch.close();
    await site.close();
    await slow.close();
  }
  return { port: site.port, close };
}

/** The function parses the URL in full, so this need not. */
function pathOf(url: string): string {
  return /^\w+:\/\/[^/]*([^?#]*)/.exec(url)?.[1] ?? '/';
}
