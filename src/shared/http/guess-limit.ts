import { setTimeout as sleep } from 'node:timers/promises';

/** Wrong codes allowed in a minute: enough for a whole class's typing slips behind one address. */
const MOST_MISSES = 40;
const WINDOW_MS = 60_000;
const TURN_MS = 1000;
/** With no more codes than this waiting, the wait is under the ten seconds that a page allows. */
const MOST_WAITING = 8;

interface Client {
  /** The latest wrong codes and their times, oldest first. */
  readonly misses: Map<string, number>;
  /** The codes that wait for a turn, in order. */
  readonly waiting: Map<string, Promise<unknown>>;
}

/** Counts wrong codes by address, in memory alone, and gives turns to an address that has too many. */
export class GuessLimit {
  readonly #clients = new Map<string, Client>();

  isOver(address: string): boolean {
    const times = [...(this.#clients.get(address)?.misses.values() ?? [])];
    return times.filter((time) => performance.now() - time < WINDOW_MS).length >= MOST_MISSES;
  }

  noteMiss(address: string, code: string): void {
    const { misses } = this.#clientAt(address);
    misses.delete(code);
    misses.set(code, performance.now());
    const [oldest = ''] = misses.keys();
    if (misses.size > MOST_MISSES) misses.delete(oldest);
  }

  /** All who bring one code share a turn, so a class joins together. False means that too many wait. */
  async takeTurn(address: string, code: string): Promise<boolean> {
    const { waiting } = this.#clientAt(address);
    if (!waiting.has(code)) {
      if (waiting.size >= MOST_WAITING) return false;
      const turn = Promise.all(waiting.values()).then(() => sleep(TURN_MS));
      waiting.set(
        code,
        turn.finally(() => waiting.delete(code)),
      );
    }
    await waiting.get(code);
    return true;
  }

  #clientAt(address: string): Client {
    const known = this.#clients.get(address);
    if (known) return known;
    const client: Client = { misses: new Map(), waiting: new Map() };
    this.#clients.set(address, client);
    const forgetter = setInterval(() => {
      if (performance.now() - Math.max(...client.misses.values()) < WINDOW_MS) return;
      this.#clients.delete(address);
      clearInterval(forgetter);
    }, WINDOW_MS).unref();
    return client;
  }
}
