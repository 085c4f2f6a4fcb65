import type { Connection, Pool } from './database.ts';

/** Lends one connection at a time for each key, in the order of asking. */
export class Queues {
  readonly #connect: Pool['connect'];
  readonly #last = new Map<string, Promise<void>>();

  constructor(connect: Pool['connect']) {
    this.#connect = connect;
  }

  async connect(key: string, timeUp?: AbortSignal): Promise<Connection> {
    const unlock = await this.#acquire(key);
    try {
      timeUp?.throwIfAborted();
      const connection = await this.#connect(timeUp);
      return {
        ...connection,
        release() {
          connection.release();
          unlock();
        },
        discard: () => connection.discard().finally(unlock),
      };
    } catch (error) {
      unlock();
      throw error;
    }
  }

  /** Resolves, once it is this caller's turn, with a function that releases the lock. */
  #acquire(key: string): Promise<() => void> {
    return new Promise((resolve) => {
      const released: Promise<void> = (this.#last.get(key) ?? Promise.resolve())
        .then(() => new Promise<void>(resolve))
        .then(() => void (this.#last.get(key) === released && this.#last.delete(key)));
      this.#last.set(key, released);
    });
  }
}
