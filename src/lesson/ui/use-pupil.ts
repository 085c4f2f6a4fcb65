import { useEffect, useState } from 'preact/hooks';
import type { ApiResult } from '../../shared/ui/client.ts';
import type { Problem } from '../../shared/ui/problem.tsx';
import type { ClassSummary, Pupil } from '../schemas.ts';
import { type LiveClass, useClass } from './use-class.ts';

const REFUSAL_SHOWN_MS = 8000;

export interface Seat {
  readonly code: string;
  readonly token: string | undefined;
}

type Send = <Reply extends ClassSummary>(path: string, body: object) => Promise<ApiResult<Reply>>;

/** What each of a pupil's screens is drawn from. */
export interface PupilProps {
  readonly summary: ClassSummary;
  readonly pupil: Pupil;
  readonly send: Send;
}

interface Attending extends Omit<LiveClass, 'poller'> {
  /** Why the last request was turned down. It outlasts the change of stage that may be the cause. */
  readonly refusal: Problem | undefined;
  /** A request with no reply may have counted. So it is sent again until the server says, which is safe. */
  readonly send: Send;
}

export function usePupil({ code, token }: Seat): Attending {
  const { poller, problem, ...live } = useClass(code, token, 'phone');
  const [unanswered, setUnanswered] = useState<Problem>();
  const [refusal, setRefusal] = useState<Problem>();

  useEffect(() => {
    const timer = refusal && setTimeout(() => setRefusal(undefined), REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  async function send<Reply extends ClassSummary>(
    path: string,
    body: object,
  ): Promise<ApiResult<Reply>> {
    const ask = (): Promise<ApiResult<Reply>> => poller.send(path, { ...body, brief: true });
    setRefusal(undefined);
    let answer = await ask();
    if (!answer.ok) poller.wake('cut-off');
    while (!answer.ok && answer.problem.canRetry) {
      setUnanswered(answer.problem);
      await poller.reached();
      answer = await ask();
    }
    setUnanswered(undefined);
    if (!answer.ok) setRefusal(answer.problem);
    return answer;
  }

  return { ...live, problem: problem ?? unanswered, refusal, send };
}
