import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import type { AppError } from '../../shared/app-error.ts';
import { httpError } from '../../shared/http/errors.ts';
import { RETRY_SOON } from '../../shared/http/headers.ts';
import { ThreadPool } from '../../shared/threads/pool.ts';
import type * as thread from './function-thread.ts';

type Tasks = typeof thread;
type Output<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** The thread’s code sits beside this, in the source and in the build alike. */
const CODE = new URL(`function-thread${extname(import.meta.url)}`, import.meta.url);
const MOST_THREADS = 4;
/** The time allowed for a task and its wait, which is under the minute that a proxy usually allows. */
const TASK_MS = 45_000;

/** Threads for one kind of slow work. They start when needed, and leave a core free. */
export class Lane {
  readonly #pool = new ThreadPool(CODE, {
    minThreads: 0,
    maxThreads: Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1)),
    idleTimeout: 600_000,
    // A task that runs away then ends its own thread, and not the process.
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  readonly #mostTasks: number;
  #tasks = 0;

  /** `mostTasks` may be running or waiting at once. Any more are refused. */
  constructor(mostTasks: number) {
    this.#mostTasks = mostTasks;
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<Output<Name>> {
    if (this.#tasks >= this.#mostTasks) throw busy();
    const signal = AbortSignal.timeout(TASK_MS);
    this.#tasks++;
    try {
      return await this.#pool.run<Output<Name>>(input, { name, signal });
    } catch (error) {
      throw signal.aborted ? busy() : error;
    } finally {
      this.#tasks--;
    }
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}

function busy(): AppError {
  const detail = 'Too many requests of this kind are waiting. Send it again in a moment.';
  return httpError('busy', detail, { headers: RETRY_SOON });
}
