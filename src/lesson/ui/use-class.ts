import { useMemo, useState } from 'preact/hooks';
import type { Poller } from '../../shared/ui/poller.ts';
import type { Problem } from '../../shared/ui/problem.tsx';
import { usePoller } from '../../shared/ui/use-poller.ts';
import { useWakeLock } from '../../shared/ui/use-wake-lock.ts';
import type { ClassSummary } from '../schemas.ts';
import { classPoller, type ScreenKind } from './polling.ts';

export interface LiveClass {
  readonly summary: ClassSummary | undefined;
  /** Why the class cannot be loaded. It is permanent unless `canRetry` is set. */
  readonly problem: Problem | undefined;
  /** True while polling is paused for inactivity. A tap or a key resumes it. */
  readonly isQuiet: boolean;
  readonly poller: Poller<ClassSummary>;
}

export function useClass(code: string, token: string | undefined, screen: ScreenKind): LiveClass {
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
