import { type ApiResult, type FetchOptions, fetchJson } from './client.ts';
import type { Problem } from './problem.tsx';

// Keeps a page up to date with a class or a table. It asks for anything after the version that it
// has, pauses, and asks again. It rests when nobody is looking or nothing has happened for a while,
// because polls keep a host's database awake, and `wake` cuts short whatever it is waiting for.

/** How long to go on with nothing new: where the host charges for it, and where it does not. */
export const REST_AFTER_MS = { metered: 600_000, free: 3_600_000 } as const;
/** The least time between empty polls, in case a host that should hold them does not. */
const EMPTY_POLL_MS = 1000;

/** Why the page may have missed some changes. */
export type Gap = 'returned' | 'cut-off';

/** How things stand when a poll is planned. */
export interface PollState<View> {
  readonly view: View | undefined;
  readonly isHidden: boolean;
  /** The time since the last change, tap or key press. */
  readonly quietMs: number;
}

/** What is polled, and how eagerly. */
export interface PollTarget<View> {
  readonly path: string;
  readonly token: string | undefined;
  /** Whether to go on in a hidden tab. */
  readonly whileHidden: boolean;
  /** Gives extra fields for the poll's query, and how long to wait for the answer. */
  ask(moment: PollState<View>): { readonly query?: string; readonly timeoutMs: number };
  pauseMs(moment: PollState<View>, hasFailed: boolean): number;
  restAfterMs(view: View): number;
  /** Fills in what a reply left out, from the view that the page had when it asked. */
  complete?(reply: View, held: View | undefined): View;
  onView(view: View, before: View | undefined, gap: Gap | undefined): void;
  /** Called with the reason that a poll failed, or with nothing once one succeeds. */
  onProblem(problem: Problem | undefined): void;
  /** Called with true once polling has stopped, when the page should say that it may be out of date. */
  onQuiet(hasStopped: boolean): void;
}

/** All that the poller takes from the browser. */
export interface PollerEnvironment {
  fetch: typeof fetchJson;
  now(): number;
  after(ms: number, action: () => void): void;
  isHidden(): boolean;
}

export const BROWSER: PollerEnvironment = {
  fetch: fetchJson,
  now: () => Date.now(),
  after: (ms, action) => void setTimeout(action, ms),
  isHidden: () => document.hidden,
};

export class Poller<View extends { readonly version: number }> {
  readonly #subject: PollTarget<View>;
  readonly #world: PollerEnvironment;
  #view: View | undefined;
  #activeAt: number;
  #gap: Gap | undefined;
  #round = new AbortController();
  #isEnded = false;
  readonly #waiting: (() => void)[] = [];

  constructor(subject: PollTarget<View>, world = BROWSER) {
    this.#subject = subject;
    this.#world = world;
    this.#activeAt = world.now();
  }

  async run(gap?: Gap): Promise<void> {
    this.#gap = gap;
    while (!this.#isEnded) {
      this.#round = new AbortController();
      const pause = this.#shouldRest() ? undefined : await this.#poll();
      this.#subject.onQuiet(this.#isQuiet());
      await this.#sleep(pause);
    }
  }

  end(): void {
    this.#isEnded = true;
    this.#round.abort();
  }

  /** Polls at once, dropping any poll under way, which may have died with the connection. */
  wake(gap: Gap): void {
    if (this.#world.isHidden()) return;
    this.#activeAt = this.#world.now();
    this.#gap = gap;
    this.#round.abort();
  }

  /** Notes a tap or a key press, which keeps polling going or starts it again. */
  touch(): void {
    if (this.#shouldRest()) this.wake('returned');
    else this.#activeAt = this.#world.now();
  }

  /** Waits until a poll is next answered, which is when a request that failed is worth sending again. */
  reached(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Calls a route under the subject's path, and takes in the view that comes back. */
  send = async <Reply extends View = View>(
    path: string,
    body?: object,
    sending?: FetchOptions,
  ): Promise<ApiResult<Reply>> => {
    const { path: root, token } = this.#subject;
    const held = this.#view;
    const answer = await this.#world.fetch<Reply>(root + path, body, { token, ...sending });
    if (answer.ok && answer.status !== 204) this.#take(answer.value, held);
    return answer;
  };

  #moment(): PollState<View> {
    return {
      view: this.#view,
      isHidden: this.#world.isHidden(),
      quietMs: this.#world.now() - this.#activeAt,
    };
  }

  #isQuiet(): boolean {
    const { view, quietMs } = this.#moment();
    return quietMs > (view ? this.#subject.restAfterMs(view) : REST_AFTER_MS.free);
  }

  #shouldRest(): boolean {
    return (this.#world.isHidden() && !this.#subject.whileHidden) || this.#isQuiet();
  }

  /** Gives the pause before the next poll, or nothing if asking again cannot help. */
  async #poll(): Promise<number | undefined> {
    const [started, held] = [this.#world.now(), this.#view];
    const answer = await this.#ask();
    if (this.#round.signal.aborted) return 0;
    this.#subject.onProblem(answer.ok ? undefined : answer.problem);
    if (!answer.ok) {
      this.#gap ??= 'cut-off';
      return answer.problem.canRetry ? this.#subject.pauseMs(this.#moment(), true) : undefined;
    }
    const isEmpty = answer.status === 204;
    if (!isEmpty) this.#take(answer.value, held);
    for (const resolve of this.#waiting.splice(0)) resolve();
    const least = isEmpty ? started + EMPTY_POLL_MS - this.#world.now() : 0;
    return Math.max(least, this.#subject.pauseMs(this.#moment(), false));
  }

  #ask(): Promise<ApiResult<View>> {
    const { path, token } = this.#subject;
    // After a gap the whole view is fetched, changed or not, so that the page hears of the gap.
    const view = this.#gap ? undefined : this.#view;
    const { query = '', timeoutMs } = this.#subject.ask({ ...this.#moment(), view });
    // `AbortSignal.any` would do this, but older iPhones lack it.
    const giveUp = new AbortController();
    void this.#sleep(timeoutMs).then(() => giveUp.abort());
    return this.#world.fetch(`${path}?after=${view?.version ?? ''}${query}`, undefined, {
      token,
      signal: giveUp.signal,
    });
  }

  #take(reply: View, held: View | undefined): void {
    const before = this.#view;
    const isOlder = reply.version < (before?.version ?? 0);
    // Replies can cross, and then the older is dropped. If none did, a backup has been restored.
    if (this.#isEnded || (isOlder && before !== held)) return;
    const gap = this.#gap ?? (isOlder ? 'cut-off' : undefined);
    const view = this.#subject.complete?.(reply, held) ?? reply;
    this.#view = view;
    this.#gap = undefined;
    this.#activeAt = this.#world.now();
    this.#subject.onView(view, before, gap);
  }

  /** Waits for `ms`, or until the poller is woken. With no `ms`, it waits only for that. */
  #sleep(ms: number | undefined): Promise<void> {
    const { signal } = this.#round;
    return new Promise((resolve) => {
      if (signal.aborted) return resolve();
      signal.addEventListener('abort', () => resolve());
      if (ms !== undefined) this.#world.after(ms, resolve);
    });
  }
}
