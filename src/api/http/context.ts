import type { Storage } from '../../store/storage.ts';
import type { TableWatch } from '../../store/tables/watch.ts';

/** What we use of the context that Netlify, or the local server, passes with a request. */
export interface HostContext {
  readonly requestId?: string;
  readonly deploy?: { readonly context: string };
  /** Set by `serve --public-url`. */
  readonly publicOrigin?: string | undefined;
  /** The local server’s. A deployed function finds its own. */
  readonly storage?: Storage | undefined;
  /** Only a server that stays up has one. A function is billed for each second that it waits. */
  readonly watch?: TableWatch | undefined;
}

export interface RequestContext {
  readonly request: Request;
  readonly url: URL;
  /** The origin that links are made on. */
  readonly origin: string;
  /** The route's pattern, and its `:id` part if it has one. */
  readonly route: string;
  readonly id: string;
  readonly host: HostContext;
}

export type Handler = (context: RequestContext) => Response | Promise<Response>;
export type Methods = Readonly<Partial<Record<string, Handler>>>;
export type Routes = Readonly<Record<string, Methods>>;
export type App = (request: Request, host?: HostContext) => Response | Promise<Response>;
