import type { Part } from '../../app/without.ts';
import type { ReplayJobs } from '../../cheat/api/replay-jobs.ts';
import type { TableWatch } from '../../cheat/store/watch.ts';
import type { Storage } from '../store/storage.ts';
import type { GuessLimit } from './guess-limit.ts';

/** What we use of the context that Netlify, or the local server, passes with a request. */
export interface HostContext {
  readonly requestId?: string;
  readonly deploy?: { readonly context: string };
  /** The client's address. */
  readonly ip?: string;
  /** Set by `serve --public-url`, or by a proxy that it trusts. */
  readonly publicOrigin?: string | undefined;
  /** Set by `serve --without`. */
  readonly without?: Part | undefined;
  /** Only the local server has one, as functions share no memory. */
  readonly guesses?: GuessLimit;
  /** Given by the local server. A deployed function opens its own from the environment. */
  readonly storage?: Storage | undefined;
  /** How long one request may wait for storage, where the usual time is too short. */
  readonly storageDeadlineMs?: number;
  /** The local server runs these on other threads. */
  readonly replayJobs?: ReplayJobs;
  /**
   * Lets polls be held open. Only the local server has one, as a function is billed while it waits.
   */
  readonly watch?: TableWatch | undefined;
}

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
}

export type Handler = (context: RequestContext) => Response | Promise<Response>;
export type App = (request: Request, host?: HostContext) => Response | Promise<Response>;
