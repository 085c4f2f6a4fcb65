import { useMemo, useState } from 'preact/hooks';
import type { Poller } from '../../shared/ui/poller.ts';
import type { Problem } from '../../shared/ui/problem.tsx';
import { usePoller } from '../../shared/ui/use-poller.ts';
import { useWakeLock } from '../../shared/ui/use-wake-lock.ts';
import type { ClassSummary } from '../schemas.ts';
import { classPoller, type Screen } from './polling.ts';

export interface LiveClass {
  readonly summary: ClassSummary | undefined;
  /** Why the class cannot be seen just now. Unless it can be retried, it is for good. */
  readonly problem: Problem | undefined;
  /** True if the page has stopped asking, until it is touched. */
  readonly isQuiet: boolean;
  readonly poller: Poller<ClassSummary>;
}

export function useClass(code: string, token: string | undefined, screen: Screen): LiveClass {
  const [summary, setSummary] = useState<ClassSummary>();
  const [problem, onProblem] = useState<Problem>();
  const [isQuiet, onQuiet] = useState(false);
  const poller = useMemo(
    () => classPoller({ code, token, screen, onView: (it) => setSummary(it), onProblem, onQuiet }),
    [code, token],
  );
  usePoller(poller);
  useWakeLock(summary !== undefined && !isQuiet && (!problem || Boolean(problem.canRetry)));
  return { summary, problem, isQuiet, poller };
}
