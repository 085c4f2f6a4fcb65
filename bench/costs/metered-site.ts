import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { openLocalStorage } from '../../src/app/storage/local.ts';
import type { App } from '../../src/shared/http/context.ts';
import type { Storage } from '../../src/shared/store/storage.ts';
import { type ApiResult, type FetchOptions, tokenHeader } from '../../src/shared/ui/client.ts';
import type { PollerEnvironment } from '../../src/shared/ui/poller.ts';
import { scratchFolder } from '../servers.ts';
import { Timeline } from './timeline.ts';

const ROUND_TRIP_MS = 200;
const DATABASE_SLEEPS_AFTER_MS = 300_000;

type Usage = Record<'requests' | 'bytes' | 'awakeMs', number>;

/** The built site on a simulated clock, with a count of all that its pages use. */
export interface MeteredSite extends PollerEnvironment, AsyncDisposable {
  readonly timeline: Timeline;
  readonly usage: Usage;
  /** Sends a request that must succeed. */
  ask<T>(path: string, body?: object, options?: FetchOptions): Promise<T>;
  /** Loads a page and the files that it names, as a browser with an empty cache does. */
  open(path: string): Promise<void>;
}

async function builtFunction(name: string): Promise<App> {
  return (await import(resolve(`build/functions/${name}.mjs`))).default;
}

export async function meteredSite(): Promise<MeteredSite> {
  const stack = new AsyncDisposableStack();
  const timeline = new Timeline();
  const usage = { requests: 0, bytes: 0, awakeMs: 0 };
  const [api, pages] = await Promise.all([builtFunction('cheat'), builtFunction('pages')]);
  const dataDir = stack.use(await scratchFolder()).path;
  const local = await openLocalStorage({ dataDir, report: console.error });
  stack.defer(local.close);
  const startedAt = Date.now();
  let asleepAt = 0;

  const storage: Storage = {
    ...local,
    async open(deadline) {
      usage.awakeMs += timeline.now + DATABASE_SLEEPS_AFTER_MS - Math.max(asleepAt, timeline.now);
      asleepAt = timeline.now + DATABASE_SLEEPS_AFTER_MS;
      return { ...(await local.open(deadline)), clock: sql.lit(startedAt + timeline.now) };
    },
  };

  function count(body: string, headers = new Headers()): string {
    usage.requests++;
    usage.bytes += [...headers].join().length + gzipSync(body).length;
    return body;
  }

  function send(path: string, init?: RequestInit): Promise<{ status: number; text: string }> {
    const app = /^\/(join|class)/.test(path) ? pages : api;
    return timeline.resolveAfter(ROUND_TRIP_MS, async () => {
      const reply = await app(new Request(`https://cards.netlify.app${path}`, init), { storage });
      return { status: reply.status, text: count(await reply.text(), reply.headers) };
    });
  }

  async function fetch<T>(
    path: string,
    body?: object,
    options?: FetchOptions,
  ): Promise<ApiResult<T>> {
    const post = body && { method: 'POST', body: JSON.stringify(body) };
    const { status, text } = await send(path, { ...post, headers: tokenHeader(options?.token) });
    // A 409 is a move that came too late, which happens in any game.
    if (status === 409) return { ok: false, problem: { message: text, status } };
    if (status >= 300) throw new Error(`${status} from ${path}`);
    return { ok: true, status, value: JSON.parse(text || '{}') };
  }

  const load = (file: string): string => count(readFileSync(`dist${file}`, 'utf8'));
  return {
    timeline,
    usage,
    fetch,
    now: () => timeline.now,
    after: timeline.after,
    isHidden: () => false,
    async ask<T>(...request: Parameters<typeof fetch>) {
      const result = await fetch<T>(...request);
      if (!result.ok) throw new Error(result.problem.message);
      return result.value;
    },
    async open(path) {
      const html = path.endsWith('.html') ? load(path) : (await send(path)).text;
      for (const file of new Set(html.match(/\/assets\/[\w.-]+|\/favicon\.svg/g))) load(file);
    },
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}
