import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
// Held here too, or the last thread to end would unload its native code and crash the process.
import '@resvg/resvg-js';
import { Piscina } from 'piscina';
import type { App } from '../api/http/context.ts';
import type { Rasteriser } from '../api/preview/draw.ts';
import type { Done, Job } from './function-thread.ts';

/** The thread’s code sits beside this, in the source and in the build alike. */
const CODE = new URL(`function-thread${extname(import.meta.url)}`, import.meta.url);
const MOST_THREADS = 4;
const IDLE_MS = 600_000;

export interface Threads {
  readonly app: App;
  /** For a picture of something stored, which only the main thread can look up. */
  readonly rasterise: Rasteriser;
  close(): Promise<void>;
}

/** Runs a function on threads that start when needed, leave a core free, and give way to the main one. */
export function onThreads(name: Job['name']): Threads {
  const pool = new Piscina({
    filename: CODE.href,
    minThreads: 0,
    maxThreads: Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1)),
    idleTimeout: IDLE_MS,
    niceIncrement: 10,
    // Between jobs a thread's event loop must turn, or native memory is never freed.
    atomics: 'disabled',
  });
  return {
    async app({ url, method, headers }, { publicOrigin } = {}) {
      const job: Job = { name, url, method, headers: [...headers], publicOrigin };
      const { body, ...init }: Done = await pool.run(job);
      return new Response(body, init);
    },
    rasterise: (svg) => pool.run(svg, { name: 'rasterise' }),
    close: () => pool.destroy(),
  };
}
