import type { Connection, Pool } from './database.ts';

/** Lends one connection at a time for each key, in the order of asking. */
export class Queues {
  readonly #connect: Pool['connect'];
  readonly #last = new Map<string, Promise<void>>();

  constructor(connect: Pool['connect']) {
    this.#connect = connect;
  }

  async connect(key: string, timeUp?: AbortSignal): Promise<Connection> {
    const leave = await this.#reachFront(key);
    try {
      timeUp?.throwIfAborted();
      const connection = await this.#connect(timeUp);
      return {
        ...connection,
        release() {
          connection.release();
          leave();
        },
        discard: () => connection.discard().finally(leave),
      };
    } catch (error) {
      leave();
      throw error;
    }
  }

  /** Gives the means to leave the queue. */
  #reachFront(key: string): Promise<() => void> {
    return new Promise((arrive) => {
      const left: Promise<void> = (this.#last.get(key) ?? Promise.resolve())
        .then(() => new Promise<void>(arrive))
        .then(() => void (this.#last.get(key) === left && this.#last.delete(key)));
      this.#last.set(key, left);
    });
  }
}
