import { setImmediate } from 'node:timers/promises';

interface Event {
  readonly due: number;
  readonly action: () => unknown;
}

/** A clock that jumps from one event to the next, so that an evening takes a minute or two. */
export class Timeline {
  now = 0;
  readonly #events: Event[] = [];

  after = (ms: number, action: () => unknown): void => {
    const due = this.now + ms;
    const place = this.#events.findLastIndex((event) => event.due <= due) + 1;
    this.#events.splice(place, 0, { due, action });
  };

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  /** Time stands still while an action works. */
  async runUntil(end: number): Promise<void> {
    await setImmediate();
    while ((this.#events[0]?.due ?? Number.POSITIVE_INFINITY) <= end) {
      const event = this.#events.shift();
      this.now = event?.due ?? end;
      await event?.action();
      await setImmediate();
    }
    this.now = end;
  }
}
