import { TIMEOUT_MS } from '../../shared/ui/client.ts';
import {
  Poller,
  type PollerEnvironment,
  type PollTarget,
  REST_AFTER_MS,
} from '../../shared/ui/poller.ts';
import { POLL_MS } from '../lesson.ts';
import type { ClassSummary } from '../schemas.ts';

/** Polling goes on this long after a lesson ends, in case the teacher ended it by mistake. */
const AFTER_CLOSING_MS = 300_000;
/** A board may be set up long before its lesson, and then run from a phone. */
const SCHOOL_DAY_MS = 12 * 3_600_000;

/** A phone is a pupil's page or the teacher's controls. Neither shows the pooled results. */
export type ScreenKind = keyof typeof POLL_MS;

interface ClassPollerOptions
  extends Pick<PollTarget<ClassSummary>, 'token' | 'onView' | 'onProblem' | 'onQuiet'> {
  readonly code: string;
  readonly screen: ScreenKind;
}

export function classPoller(
  { code, screen, ...options }: ClassPollerOptions,
  environment?: PollerEnvironment,
): Poller<ClassSummary> {
  const subject = {
    path: `/api/classes/${code}`,
    // A window on a projector often counts as hidden.
    whileHidden: screen === 'board',
    ask: () => ({ query: screen === 'board' ? '' : '&brief=true', timeoutMs: TIMEOUT_MS }),
    pauseMs: () => POLL_MS[screen],
    restAfterMs: (summary: ClassSummary) => restAfterMs(summary, screen),
  };
  return new Poller({ ...subject, ...options }, environment);
}

function restAfterMs({ stage, metered }: ClassSummary, screen: ScreenKind): number {
  if (stage === 'closed') return AFTER_CLOSING_MS;
  if (metered) return REST_AFTER_MS.metered;
  return screen === 'board' ? SCHOOL_DAY_MS : REST_AFTER_MS.free;
}
