import { StorageFailure, toStorageFailure } from './failures.ts';

/**
 * How long one request may wait for storage, in all. The clock runs only during a wait,
 * so a slow upload or the computers' thinking uses none of it.
 */
export class Deadline {
  #leftMs: number;
  #waits = 0;
  #since = 0;

  constructor(ms: number) {
    this.#leftMs = ms;
  }

  /** Gives what `work` gives, or a `StorageFailure` as soon as it fails or the time is up. */
  async wait<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.#countWaits(1);
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeUp = new Promise<never>((_, reject) => {
      timer = setTimeout(
        () => {
          reject(new StorageFailure('timed out'));
          stop.abort();
        },
        Math.max(0, this.#leftMs),
      );
    });
    try {
      return await Promise.race([work(stop.signal), timeUp]);
    } catch (error) {
      throw toStorageFailure(error);
    } finally {
      clearTimeout(timer);
      this.#countWaits(-1);
    }
  }

  /** Waits that overlap are charged once. */
  #countWaits(change: number): void {
    const now = performance.now();
    if (this.#waits > 0) this.#leftMs -= now - this.#since;
    this.#since = now;
    this.#waits += change;
  }
}
