import type { IncomingMessage } from 'node:http';
import { fileURLToPath } from 'node:url';
import { TableWatch } from '../../cheat/store/watch.ts';
import { loadRenderer } from '../../shared/http/draw-png.ts';
import type { Storage } from '../../shared/store/storage.ts';
import { sweep } from '../sweep.ts';
import type { OptionalProduct } from '../without.ts';
import { withDirectPlay } from './direct-play.ts';
import { functionFor } from './functions.ts';
import { listen, listenerOf, type RunningServer } from './listen.ts';
import { clientReader } from './proxies.ts';
import { openLanes } from './slow-work.ts';
import { staticSite } from './static-site.ts';

const SWEEP_EVERY_MS = 3_600_000;

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly storage: Storage;
  readonly publicOrigin?: string | undefined;
  /** How many reverse proxies are in front of the server. */
  readonly proxies: number;
  readonly without?: OptionalProduct | undefined;
}

/** The whole product in one process: the real functions and the built pages. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { publicOrigin, storage, without } = options;
  const pages = staticSite(builtPages(without));
  const watch = new TableWatch(storage);
  // Held by this thread too, or the last one to end would unload its native code and crash the process.
  await loadRenderer().catch(({ message }: Error) => console.error(message));
  const { close: closeLanes, ...lanes } = openLanes();
  const shared = {
    storage,
    watch,
    without,
    isSelfHosted: true,
    ...lanes,
  };
  const clientOf = clientReader(options.proxies);

  function handle(request: Request, incoming: IncomingMessage): Response | Promise<Response> {
    const { ip, origin } = clientOf(incoming);
    const app = functionFor(pathOf(request.url)) ?? pages;
    return app(request, { ...shared, ip, publicOrigin: publicOrigin ?? origin });
  }

  const listener = withDirectPlay(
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
    await closeLanes();
  }
  return { port: site.port, close };
}

/** The folder of the static pages. This code runs from build/cli. */
function builtPages(without: OptionalProduct | undefined): string {
  return fileURLToPath(new URL(without ? `../without-${without}` : '../../dist', import.meta.url));
}

/** The function parses the URL in full, so this need not. */
function pathOf(url: string): string {
  return /^\w+:\/\/[^/]*([^?#]*)/.exec(url)?.[1] ?? '/';
}
