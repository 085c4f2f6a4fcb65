import { Piscina } from 'piscina';

type Options = NonNullable<ConstructorParameters<typeof Piscina>[0]>;
type RunOptions = NonNullable<Parameters<Piscina['run']>[1]>;

/** Worker threads whose failures reach only the tasks that were given to them. */
export class ThreadPool {
  readonly #file: URL;
  readonly #options: Options;
  #threads: Piscina | undefined;

  constructor(file: URL, options: Options) {
    this.#file = file;
    // Between tasks a thread's event loop must turn, or native memory is never freed.
    this.#options = { ...options, atomics: 'disabled' };
  }

  async run<Result>(task: unknown, options: RunOptions = {}): Promise<Result> {
    this.#threads ??= this.#start();
    // Named with each task and not once for the pool, a file that fails to load fails only the task.
    return this.#threads.run(task, { ...options, filename: this.#file.href });
  }

  /** Fails the tasks that are left. The next starts new threads. */
  async close(): Promise<void> {
    const closing = this.#threads;
    this.#threads = undefined;
    await closing?.destroy();
  }

  #start(): Piscina {
    // Once a thread has failed to start, piscina leaves its queue waiting for ever.
    return new Piscina(this.#options).on('error', ({ name, code }: NodeJS.ErrnoException) => {
      console.error(JSON.stringify({ level: 'error', route: 'thread', name, note: code }));
      this.close().catch(() => undefined);
    });
  }
}
