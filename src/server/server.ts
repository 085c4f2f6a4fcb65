import * as cheat from '../../netlify/functions/cheat.ts';
import * as colours from '../../netlify/functions/colours.ts';
import * as openapi from '../../netlify/functions/openapi.ts';
import * as preview from '../../netlify/functions/preview.ts';
import type { Storage } from '../store/storage.ts';
import { routeTo } from './functions.ts';
import { type Listening, listen } from './listen.ts';
import { staticSite } from './static-site.ts';

export const functionFor = routeTo([colours, preview, cheat, openapi]);

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly storage: Storage;
  /** The folder of built pages. */
  readonly site: string;
  readonly publicOrigin?: string | undefined;
}

/** The whole product in one process: the real functions and the built pages. */
export function startServer(options: ServerOptions): Promise<Listening> {
  const { publicOrigin, storage } = options;
  const pages = staticSite(options.site, publicOrigin);
  const context = { publicOrigin, storage };
  const handle = (request: Request): Response | Promise<Response> =>
    (functionFor(pathOf(request.url)) ?? pages)(request, context);

  return listen(handle, options.host, options.port);
}

/** The function parses the URL in full, so this need not. */
function pathOf(url: string): string {
  return /^\w+:\/\/[^/]*([^?#]*)/.exec(url)?.[1] ?? '/';
}
