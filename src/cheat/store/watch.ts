import { Deadline } from '../../shared/store/deadline.ts';
import { StorageFailure } from '../../shared/store/failures.ts';
import type { Storage } from '../../shared/store/storage.ts';
import { revisionsOf, type StoredTable } from './tables.ts';

declare module '../../shared/http/context.ts' {
  interface HostContext {
    /** Lets polls be held open. Only the local server has one, as a function is billed to wait. */
    readonly watch?: TableWatch | undefined;
  }
}

/** How often to look for writes by other servers on the same database. */
const LOOK_EVERY_MS = 200;
const LOOK_MS = 4000;

interface Waiter {
  readonly revision: number;
  wake(saved?: StoredTable): void;
}

/** Lets a server that stays up hold polls until their table changes. */
export class TableWatch {
  readonly #storage: Storage;
  readonly #waiters = new Map<string, Set<Waiter>>();
  #looker: ReturnType<typeof setTimeout> | undefined;
  #isOpen = true;
  #downAt = performance.now();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** How long it is since this server started, or last could not use its storage. */
  get upForMs(): number {
    return performance.now() - this.#downAt;
  }

  noteOutage(): void {
    this.#downAt = performance.now();
  }

  /** Waits for another revision, or for `ms`. It gives the table if this server wrote it. */
  next({ summary: { code }, revision }: StoredTable, ms: number): Promise<StoredTable | undefined> {
    return new Promise((resolve) => {
      const waiters = this.#waiters.get(code) ?? new Set();
      const wake: Waiter['wake'] = (saved) => {
        clearTimeout(timer);
        waiters.delete(waiter);
        if (waiters.size === 0) this.#waiters.delete(code);
        resolve(saved);
      };
      const waiter = { revision, wake };
      const timer = setTimeout(wake, ms);
      this.#waiters.set(code, waiters.add(waiter));
      this.#lookSoon();
    });
  }

  tell(saved: StoredTable): void {
    this.#wake(saved.summary.code, (seen) => seen < saved.revision, saved);
  }

  /** Ends every held poll, so that the server can stop. */
  close(): void {
    this.#isOpen = false;
    clearTimeout(this.#looker);
    for (const code of this.#waiters.keys()) this.#wake(code, () => true);
  }

  #wake(code: string, isStale: (revision: number) => boolean, saved?: StoredTable): void {
    for (const waiter of this.#waiters.get(code) ?? []) {
      if (isStale(waiter.revision)) waiter.wake(saved);
    }
  }

  #lookSoon(): void {
    if (this.#looker || this.#waiters.size === 0) return;
    this.#looker = setTimeout(async () => {
      await this.#look([...this.#waiters.keys()]);
      this.#looker = undefined;
      this.#lookSoon();
    }, LOOK_EVERY_MS);
  }

  /** One query for all the tables. If it fails, each poll reads for itself and so reports the failure. */
  async #look(codes: readonly string[]): Promise<void> {
    if (codes.length === 0) return;
    let revisions: Map<string, number> | undefined;
    try {
      revisions = await revisionsOf((await this.#storage.open(new Deadline(LOOK_MS))).db, codes);
    } catch (error) {
      if (!(error instanceof StorageFailure)) throw error;
    }
    // After a restore, the revision is lower.
    for (const code of codes) this.#wake(code, (seen) => seen !== revisions?.get(code));
  }
}
