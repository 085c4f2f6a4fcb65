import { useEffect, useRef, useState } from 'preact/hooks';
import type { ApiResult } from '../../shared/ui/client.ts';
import type { Problem } from '../../shared/ui/problem.tsx';
import type { ClassSummary, Pupil } from '../schemas.ts';
import { type LiveClass, useClass } from './use-class.ts';

const REFUSAL_SHOWN_MS = 8000;

export interface Membership {
  readonly code: string;
  readonly token: string | undefined;
}

type Send = <Reply extends ClassSummary>(path: string, body: object) => Promise<ApiResult<Reply>>;

export interface PupilProps {
  readonly summary: ClassSummary;
  readonly pupil: Pupil;
  readonly send: Send;
}

interface PupilSession extends Omit<LiveClass, 'poller'> {
  /** Why the last request was refused. It survives a change of stage, which may be the cause. */
  readonly refusal: Problem | undefined;
  /** Sends requests in order, and retries each until the server answers. A repeat counts only once. */
  readonly send: Send;
}

export function usePupil({ code, token }: Membership): PupilSession {
  const { poller, problem, ...live } = useClass(code, token, 'phone');
  const [unanswered, setUnanswered] = useState<Problem>();
  const [refusal, setRefusal] = useState<Problem>();
  const lastSent = useRef<Promise<unknown>>(Promise.resolve());

  useEffect(() => {
    const timer = refusal && setTimeout(() => setRefusal(undefined), REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  async function deliver<Reply extends ClassSummary>(
    path: string,
    body: object,
  ): Promise<ApiResult<Reply>> {
    const request = (): Promise<ApiResult<Reply>> => poller.send(path, { ...body, brief: true });
    setRefusal(undefined);
    let result = await request();
    if (!result.ok) poller.wake('cut-off');
    while (!result.ok && result.problem.canRetry) {
      setUnanswered(result.problem);
      await poller.reached();
      result = await request();
    }
    setUnanswered(undefined);
    if (!result.ok) setRefusal(result.problem);
    return result;
  }

  function send<Reply extends ClassSummary>(path: string, body: object): Promise<ApiResult<Reply>> {
    const result = lastSent.current.then(() => deliver<Reply>(path, body));
    lastSent.current = result;
    return result;
  }

  return { ...live, problem: problem ?? unanswered, refusal, send };
}
