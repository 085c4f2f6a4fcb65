import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { postgresStorage } from '../../src/app/storage/hosted.ts';
import type { App } from '../../src/shared/http/context.ts';
import type { Storage } from '../../src/shared/store/storage.ts';
import { type ApiResult, type FetchOptions, tokenHeader } from '../../src/shared/ui/client.ts';
import type { PollerEnvironment } from '../../src/shared/ui/poller.ts';
import { openHome } from '../homes.ts';
import { LEAST_CALL_MS, noUsage, SLEEPS_AFTER_MS, type Usage } from './bill.ts';
import { Timeline } from './timeline.ts';

/** From a phone to the function, and as long again for the way back. */
const ONE_WAY_MS = 100;

/** The built function on a real Postgres, as pages see it, with all that it uses counted. */
export interface MeteredSite extends PollerEnvironment, AsyncDisposable {
  readonly timeline: Timeline;
  readonly usage: Usage;
  /** A request that must succeed. */
  ask<T>(path: string, body?: object, sending?: FetchOptions): Promise<T>;
  /** Loads a page and its files, as a browser with an empty cache does. */
  open(path: string): Promise<void>;
}

async function builtFunction(name: string): Promise<App> {
  return (await import(resolve(`build/functions/${name}.mjs`))).default;
}

export async function meteredSite(): Promise<MeteredSite> {
  const [stack, timeline, usage] = [new AsyncDisposableStack(), new Timeline(), noUsage()];
  const storage = await meteredStorage(stack, timeline, usage);
  const [app, pages] = await Promise.all([builtFunction('cheat'), builtFunction('pages')]);
  let asleepAt = 0;

  async function invoke(path: string, init: RequestInit): Promise<[status: number, text: string]> {
    const start = performance.now();
    const response = await app(new Request(`https://cards.netlify.app${path}`, init), { storage });
    const text = await response.text();
    const ms = performance.now() - start;
    usage.requests++;
    usage.functionMs += ms;
    usage.billedMs += Math.max(ms, LEAST_CALL_MS);
    usage.sentBytes += [...response.headers].join().length + gzipSync(text).length;
    usage.awakeMs += timeline.now + SLEEPS_AFTER_MS - Math.max(asleepAt, timeline.now);
    asleepAt = timeline.now + SLEEPS_AFTER_MS;
    return [response.status, text];
  }

  function travel(path: string, init: RequestInit = {}): ReturnType<typeof invoke> {
    return new Promise((arrive) =>
      timeline.after(ONE_WAY_MS, async () => {
        const reply = await invoke(path, init);
        timeline.after(ONE_WAY_MS, () => arrive(reply));
      }),
    );
  }

  async function fetch<T>(
    path: string,
    body?: object,
    sending: FetchOptions = {},
  ): Promise<ApiResult<T>> {
    const post = body ? { method: 'POST', body: JSON.stringify(body) } : {};
    const [status, text] = await travel(path, { ...post, headers: tokenHeader(sending.token) });
    // A move that comes too late is part of any game.
    if (status === 409) return { ok: false, problem: { message: text, status } };
    if (status >= 300) throw new Error(`${status} from ${path}`);
    return { ok: true, status, value: JSON.parse(text || '{}') };
  }

  /** A page from the function that has no storage to wake. */
  async function render(path: string): Promise<string> {
    const html = await (await pages(new Request(`https://deal.test${path}`))).text();
    usage.requests++;
    usage.billedMs += LEAST_CALL_MS;
    usage.sentBytes += gzipSync(html).length;
    return html;
  }

  function load(file: string): string {
    const text = readFileSync(`dist${file}`, 'utf8');
    usage.requests++;
    usage.sentBytes += gzipSync(text).length;
    return text;
  }

  async function htmlOf(path: string): Promise<string> {
    if (path.endsWith('.html')) return load(path);
    return /^\/(join|class)/.test(path) ? render(path) : (await travel(path))[1];
  }

  return {
    timeline,
    usage,
    fetch,
    now: () => timeline.now,
    after: timeline.after,
    isHidden: () => false,
    async ask<T>(...request: Parameters<typeof fetch>) {
      const answer = await fetch<T>(...request);
      if (!answer.ok) throw new Error(answer.problem.message);
      return answer.value;
    },
    async open(path) {
      const html = await htmlOf(path);
      for (const file of new Set(html.match(/\/assets\/[\w.-]+|\/favicon\.svg/g))) load(file);
    },
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

/** Postgres behind a relay that counts bytes, with the timeline for its clock. */
async function meteredStorage(
  stack: AsyncDisposableStack,
  timeline: Timeline,
  usage: Usage,
): Promise<Storage> {
  const url = new URL(stack.use(await openHome('Postgres')).databaseUrl ?? '');
  const port = Number(url.port);
  const relay = createServer({ noDelay: true }, (ours) => {
    const theirs = connect({ host: url.hostname, port, noDelay: true });
    for (const socket of [ours, theirs]) {
      socket.on('error', () => undefined);
      socket.on('data', ({ length }) => {
        usage.databaseBytes += length;
      });
    }
    ours.pipe(theirs).pipe(ours);
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  url.port = String((relay.address() as AddressInfo).port);
  const storage = postgresStorage({ url: url.href, migratedBy: 'netlify' });
  stack.defer(storage.close);
  const began = Date.now();
  return {
    ...storage,
    open: async (deadline) => ({
      ...(await storage.open(deadline)),
      clock: sql.lit(began + Math.round(timeline.now)),
    }),
  };
}
