import { setImmediate } from 'node:timers/promises';

interface Timer {
  readonly due: number;
  readonly action: () => unknown;
}

/** A clock that jumps from one timer to the next, so that hours pass in a minute or two. */
export class Timeline {
  now = 0;
  readonly #timers: Timer[] = [];

  after = (ms: number, action: () => unknown): void => {
    const due = this.now + ms;
    const place = this.#timers.findLastIndex((timer) => timer.due <= due) + 1;
    this.#timers.splice(place, 0, { due, action });
  };

  resolveAfter<T>(ms: number, work: () => Promise<T>): Promise<T> {
    return new Promise((resolve) => this.after(ms, async () => resolve(await work())));
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  /** The clock stands still while a timer's action runs. */
  async runFor(ms: number): Promise<void> {
    const end = this.now + ms;
    await setImmediate();
    while ((this.#timers[0]?.due ?? Number.POSITIVE_INFINITY) <= end) {
      const timer = this.#timers.shift();
      this.now = timer?.due ?? end;
      await timer?.action();
      await setImmediate();
    }
    this.now = end;
  }
}
