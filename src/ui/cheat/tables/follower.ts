import type { TableView } from '../../../cheat/tables/schemas.ts';
import { type Answer, fetchJson, type Sending } from '../../site/client.ts';
import type { Problem } from '../../site/problem.tsx';
import type { SeatToken } from './own-seat.ts';

const HOLD_MS = 20_000;
/** How long after its answer was due a poll is given up for lost. */
const GRACE_MS = 5000;
const PAUSE_MS = { hidden: 5000, retry: 1500, empty: 1000, longest: 5000 } as const;
/** Where polls cost money, a quiet table is polled once in this share of the time it has been quiet. */
const QUIET_SHARE = 1 / 30;
const IDLE_MS = 3_600_000;

export const DELETE = { method: 'DELETE' } as const;

export interface TableUpdate {
  readonly view: TableView;
  /** What to add to this device's clock to get the server's. */
  readonly skew: number;
  /** True if the viewer was not there to see what led up to it. */
  readonly isJump: boolean;
  /** True if the viewer has just come back to the page. */
  readonly isBack: boolean;
}

/** Why the next view is not simply the next moment. */
type Gap = 'returned' | 'cut-off';

interface Listener {
  onUpdate(update: TableUpdate): void;
  /** Why the table cannot be seen, or nothing once it can. */
  onProblem(problem: Problem | undefined): void;
}

/** Keeps up with one table by polling, and takes the seat back when its player returns. */
export class Follower {
  readonly #path: string;
  readonly #token: string | undefined;
  readonly #listener: Listener;
  #view: TableView | undefined;
  #activeAt = Date.now();
  #gap: Gap | undefined;
  #round = new AbortController();
  #isEnded = false;

  constructor({ code, token }: SeatToken, listener: Listener) {
    this.#path = `/api/cheat/tables/${code}`;
    this.#token = token;
    this.#listener = listener;
  }

  async run(gap: Gap | undefined): Promise<void> {
    this.#gap = gap;
    while (!this.#isEnded) {
      this.#round = new AbortController();
      const { signal } = this.#round;
      await sleep(this.#shouldRest() ? undefined : await this.#poll(signal), signal);
    }
  }

  end(): void {
    this.#isEnded = true;
    this.#round.abort();
  }

  /** Looks at once. A poll that was under way may have died with the connection. */
  wake(gap: Gap): void {
    if (document.hidden) return;
    this.#activeAt = Date.now();
    this.#gap = gap;
    this.#round.abort();
  }

  /** Any sign of life starts the polls again after the idle hour. */
  touch(): void {
    if (this.#shouldRest()) this.wake('returned');
  }

  /** Calls one of the table's routes, and takes in the view that comes back. */
  async send(path: string, body?: object, sending?: Sending): Promise<Answer<TableView>> {
    const options = { token: this.#token, ...sending };
    const answer = await fetchJson<TableView>(this.#path + path, body, options);
    if (answer.ok) this.#take(answer.value);
    return answer;
  }

  #shouldRest(): boolean {
    return (document.hidden && !this.#token) || Date.now() - this.#activeAt > IDLE_MS;
  }

  /** Gives the pause before the next, or nothing if there should be none. */
  async #poll(woken: AbortSignal): Promise<number | undefined> {
    const view = this.#gap ? undefined : this.#view;
    const hold = view && !document.hidden ? HOLD_MS : 0;
    const due = view?.deadline ? Date.parse(view.deadline) - Date.parse(view.now) : hold;
    const started = Date.now();
    const answer = await within(Math.min(hold, due) + GRACE_MS, woken, (signal) =>
      fetchJson<TableView>(
        `${this.#path}?after=${view?.version ?? ''}&wait=${hold / 1000}`,
        undefined,
        { token: this.#token, signal },
      ),
    );
    if (woken.aborted) return 0;
    this.#listener.onProblem(answer.ok ? undefined : answer.problem);
    if (!answer.ok) {
      this.#gap ??= 'cut-off';
      return answer.problem.canRetry ? PAUSE_MS.retry : undefined;
    }
    if (answer.status === 204)
      return Math.max(this.#pause(), started + PAUSE_MS.empty - Date.now());
    this.#take(answer.value);
    return this.#pause();
  }

  #pause(): number {
    if (document.hidden) return PAUSE_MS.hidden;
    const { pollMs = 0, deadline } = this.#view ?? {};
    if (pollMs === 0 || deadline) return pollMs;
    const quiet = Date.now() - this.#activeAt;
    return Math.max(pollMs, Math.min(PAUSE_MS.longest, quiet * QUIET_SHARE));
  }

  #take(view: TableView): void {
    const [before, gap] = [this.#view, this.#gap];
    // Replies can pass each other.
    if (this.#isEnded || view.version < (before?.version ?? 0)) return;
    this.#view = view;
    this.#gap = undefined;
    this.#activeAt = Date.now();
    const skew = Date.parse(view.now) - Date.now();
    // Someone who was away before the connection dropped has not come back with it.
    const isBack = gap === 'returned' || (gap === 'cut-off' && !isAway(before));
    this.#listener.onUpdate({ view, skew, isBack, isJump: gap !== undefined || document.hidden });
    if (isBack && isAway(view) && !view.rematch && !document.hidden) {
      void this.send('/away', undefined, DELETE);
    }
  }
}

export function isAway(view: TableView | undefined): boolean {
  return view?.seats[view.seat ?? -1]?.away ?? false;
}

/** With no time given, it lasts until woken. */
function sleep(ms: number | undefined, woken: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (woken.aborted) return resolve();
    woken.addEventListener('abort', () => resolve());
    if (ms !== undefined) setTimeout(resolve, ms);
  });
}

/** Does what `AbortSignal.any` would, which older iPhones lack. */
function within<T>(ms: number, woken: AbortSignal, run: (signal: AbortSignal) => T): T {
  const either = new AbortController();
  void sleep(ms, woken).then(() => either.abort());
  return run(either.signal);
}
