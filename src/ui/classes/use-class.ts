import { useMemo, useState } from 'preact/hooks';
import type { ClassSummary } from '../../classes/schemas.ts';
import { TIMEOUT_MS } from '../site/client.ts';
import { Poller } from '../site/poller.ts';
import type { Problem } from '../site/problem.tsx';
import { usePoller } from '../site/use-poller.ts';

export interface LiveClass {
  readonly summary: ClassSummary | undefined;
  /** Why the class cannot be seen just now. Unless it can be retried, it is for good. */
  readonly problem: Problem | undefined;
  readonly send: Poller<ClassSummary>['send'];
}

interface Options {
  readonly token: string | undefined;
  pollMs(summary: ClassSummary | undefined): number;
  /** A board goes on while it is hidden, because a window on a projector often counts as that. */
  readonly whileHidden?: boolean;
}

export function useClass(code: string, { token, pollMs, whileHidden = false }: Options): LiveClass {
  const [summary, setSummary] = useState<ClassSummary>();
  const [problem, setProblem] = useState<Problem>();
  const poller = useMemo(
    () =>
      new Poller<ClassSummary>({
        path: `/api/classes/${code}`,
        token,
        whileHidden,
        ask: () => ({ timeoutMs: TIMEOUT_MS }),
        pauseMs: ({ view }) => pollMs(view),
        onView: (view) => setSummary(view),
        onProblem: setProblem,
      }),
    [code, token],
  );
  usePoller(poller);
  return { summary, problem, send: poller.send };
}
