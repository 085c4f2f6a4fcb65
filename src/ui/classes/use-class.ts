import { useEffect, useRef, useState } from 'preact/hooks';
import type { ClassSummary } from '../../classes/schemas.ts';
import { type Answer, fetchJson, type Sending } from '../site/client.ts';
import type { Problem } from '../site/problem.tsx';

const IDLE_MS = 3_600_000;
const WAKING = ['visibilitychange', 'online', 'pageshow', 'pointerdown', 'keydown'];

export interface LiveClass {
  readonly summary: ClassSummary | undefined;
  /** Why the class cannot be seen just now. Unless it can be retried, it is for good. */
  readonly problem: Problem | undefined;
  /** Calls one of the class's routes, and takes in the summary that comes back. */
  send<T extends ClassSummary>(path: string, body?: object, sending?: Sending): Promise<Answer<T>>;
}

interface Options {
  readonly token: string | undefined;
  pollMs(summary: ClassSummary | undefined): number;
  /** A board goes on while it is hidden, because a window on a projector often counts as that. */
  readonly whileHidden?: boolean;
}

/** Follows a class by polling. It rests in a hidden tab, and after an hour with no change. */
export function useClass(code: string, { token, pollMs, whileHidden = false }: Options): LiveClass {
  const [summary, setSummary] = useState<ClassSummary>();
  const [problem, setProblem] = useState<Problem>();
  const latest = useRef<{ summary?: ClassSummary; activeAt: number }>({ activeAt: Date.now() });

  /** Replies can pass each other, so an older one is dropped. */
  function take(next: ClassSummary): void {
    if (next.version < (latest.current.summary?.version ?? 0)) return;
    latest.current = { summary: next, activeAt: Date.now() };
    setSummary(next);
  }

  function shouldRest(): boolean {
    return (document.hidden && !whileHidden) || Date.now() - latest.current.activeAt > IDLE_MS;
  }

  function ask(): Promise<Answer<ClassSummary>> {
    const after = latest.current.summary?.version ?? '';
    return fetchJson(`/api/classes/${code}?after=${after}`, undefined, { token });
  }

  /** True if it is worth asking again. */
  function takeAnswer(answer: Answer<ClassSummary>): boolean {
    setProblem(answer.ok ? undefined : answer.problem);
    if (answer.ok && answer.status === 200) take(answer.value);
    return answer.ok || Boolean(answer.problem.canRetry);
  }

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let state: 'polling' | 'resting' | 'ended' = 'polling';

    async function poll(): Promise<void> {
      if (shouldRest()) {
        state = 'resting';
        return;
      }
      const answer = await ask();
      if (state !== 'ended' && takeAnswer(answer))
        timer = setTimeout(poll, pollMs(latest.current.summary));
    }

    function wake(): void {
      latest.current.activeAt = Date.now();
      if (state !== 'resting') return;
      state = 'polling';
      void poll();
    }

    void poll();
    for (const event of WAKING) addEventListener(event, wake, true);
    return () => {
      state = 'ended';
      clearTimeout(timer);
      for (const event of WAKING) removeEventListener(event, wake, true);
    };
  }, [code, token]);

  async function send<T extends ClassSummary>(
    path: string,
    body?: object,
    sending?: Sending,
  ): Promise<Answer<T>> {
    const answer = await fetchJson<T>(`/api/classes/${code}${path}`, body, { token, ...sending });
    if (answer.ok && answer.status === 200) take(answer.value);
    return answer;
  }
  return { summary, problem, send };
}
