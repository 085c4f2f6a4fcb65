import type { IncomingMessage } from 'node:http';
import { TableWatch } from '../../cheat/store/watch.ts';
import { loadRenderer } from '../../shared/http/draw-png.ts';
import { GuessLimit } from '../../shared/http/guess-limit.ts';
import type { Storage } from '../../shared/store/storage.ts';
import { sweep } from '../sweep.ts';
import type { Part } from '../without.ts';
import { playingDirectly } from './direct-play.ts';
import { functionFor } from './functions.ts';
import { type Listening, listen, listenerOf } from './listen.ts';
import { clientReader } from './proxies.ts';
import { slowWork } from './slow-work.ts';
import { staticSite } from './static-site.ts';

const SWEEP_EVERY_MS = 3_600_000;

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly storage: Storage;
  /** The folder of built pages. */
  readonly site: string;
  readonly publicOrigin?: string | undefined;
  /** How many stand in front. */
  readonly proxies: number;
  readonly without?: Part | undefined;
}

/** The whole product in one process: the real functions and the built pages. */
export async function startServer(options: ServerOptions): Promise<Listening> {
  const { publicOrigin, storage, without } = options;
  const pages = staticSite(options.site, without);
  const watch = new TableWatch(storage);
  // Held by this thread too, or the last one to end would unload its native code and crash the process.
  await loadRenderer().catch(({ message }: Error) => console.error(message));
  const slow = slowWork();
  const shared = {
    storage,
    watch,
    without,
    guesses: new GuessLimit(),
    replayJobs: slow.replayJobs,
  };
  const clientOf = clientReader(options.proxies);

  function handle(request: Request, incoming: IncomingMessage): Response | Promise<Response> {
    const path = pathOf(request.url);
    const { ip, origin } = clientOf(incoming);
    const app = slow.appFor(path, request) ?? functionFor(path) ?? pages;
    return app(request, { ...shared, ip, publicOrigin: publicOrigin ?? origin });
  }

  const listener = playingDirectly(
    listenerOf(handle),
    (incoming) => publicOrigin ?? clientOf(incoming).origin,
  );
  const site = await listen(listener, options.host, options.port);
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
