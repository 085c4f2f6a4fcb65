import { TIMEOUT_MS } from '../../shared/ui/client.ts';
import {
  Poller,
  type PollerEnvironment,
  REST_AFTER_MS,
  type Subject,
} from '../../shared/ui/poller.ts';
import { POLL_MS } from '../lesson.ts';
import type { ClassSummary } from '../schemas.ts';

/** Long enough for a teacher who ended the lesson by mistake to go back. */
const AFTER_CLOSING_MS = 300_000;
/** A board may be set up long before its lesson, and then run from a phone. */
const SCHOOL_DAY_MS = 12 * 3_600_000;

/** A phone is a pupil's page or the teacher's controls. Neither shows the pooled results. */
export type Screen = keyof typeof POLL_MS;

interface Following
  extends Pick<Subject<ClassSummary>, 'token' | 'onView' | 'onProblem' | 'onQuiet'> {
  readonly code: string;
  readonly screen: Screen;
}

export function classPoller(
  { code, screen, ...following }: Following,
  world?: PollerEnvironment,
): Poller<ClassSummary> {
  const subject = {
    path: `/api/classes/${code}`,
    // A window on a projector often counts as hidden.
    whileHidden: screen === 'board',
    ask: () => ({ query: screen === 'board' ? '' : '&brief=true', timeoutMs: TIMEOUT_MS }),
    pauseMs: () => POLL_MS[screen],
    restAfterMs: (summary: ClassSummary) => restAfterMs(summary, screen),
  };
  return new Poller({ ...subject, ...following }, world);
}

function restAfterMs({ stage, metered }: ClassSummary, screen: Screen): number {
  if (stage === 'closed') return AFTER_CLOSING_MS;
  if (metered) return REST_AFTER_MS.metered;
  return screen === 'board' ? SCHOOL_DAY_MS : REST_AFTER_MS.free;
}
