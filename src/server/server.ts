import * as cheat from '../../netlify/functions/cheat.ts';
import * as colours from '../../netlify/functions/colours.ts';
import * as openapi from '../../netlify/functions/openapi.ts';
import * as preview from '../../netlify/functions/preview.ts';
import { routeTo } from './functions.ts';
import { type Listening, listen } from './listen.ts';
import { startLocalBlobs } from './local-blobs.ts';
import { staticSite } from './static-site.ts';

export const functionFor = routeTo([colours, preview, cheat, openapi]);

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly dataDir: string;
  /** The folder of built pages. */
  readonly site: string;
  readonly publicOrigin?: string | undefined;
}

/** The whole product in one process: the real functions, the built pages and local storage. */
export async function startServer(options: ServerOptions): Promise<Listening> {
  const { publicOrigin } = options;
  const pages = staticSite(options.site, publicOrigin);
  const context = { publicOrigin };
  const handle = (request: Request): Response | Promise<Response> =>
    (functionFor(pathOf(request.url)) ?? pages)(request, context);

  const blobs = await startLocalBlobs(options.dataDir);
  try {
    const site = await listen(handle, options.host, options.port, { lightObjects: true });
    return { port: site.port, close: () => site.close().then(blobs.close) };
  } catch (error) {
    await blobs.close();
    throw error;
  }
}

/** The function parses the URL in full, so this need not. */
function pathOf(url: string): string {
  return /^\w+:\/\/[^/]*([^?#]*)/.exec(url)?.[1] ?? '/';
}
