import type { VNode } from 'preact';
import type { Storage } from '../store/storage.ts';
import type { Reply } from './reply.ts';

/**
 * What we use of the context that Netlify, or the local server, passes with a request. A product
 * that needs more adds its own fields, with `declare module`.
 */
export interface HostContext {
  readonly requestId?: string;
  readonly deploy?: { readonly context: string };
  /** The client's address. */
  readonly ip?: string;
  /** True on the local server, where requests cost nothing. */
  readonly isSelfHosted?: boolean;
  /** Set by `serve --public-url`, or by a proxy that it trusts. */
  readonly publicOrigin?: string | undefined;
  readonly storage?: Storage | undefined;
  /** How long one request may wait for storage, where the usual time is too short. */
  readonly storageDeadlineMs?: number;
}

/** Renders a page in the site's frame, as a whole HTML document. */
export type RenderPage = (page: VNode) => string | Promise<string>;

export interface RequestContext {
  readonly request: Request;
  readonly url: URL;
  /** The origin that links are made on. */
  readonly origin: string;
  /** The pattern of the route that matched. */
  readonly route: string;
  /** The part of the path that `:name` matched. */
  param(name: string): string;
  /** The part of the path that `*` matched, still escaped. */
  readonly rest: string;
  readonly host: HostContext;
  readonly renderPage: RenderPage;
}

export type Handler = (context: RequestContext) => Reply | Promise<Reply>;
export type App = (request: Request, host?: HostContext) => Response | Promise<Response>;
