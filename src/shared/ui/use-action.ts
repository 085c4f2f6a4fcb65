import { useRef, useState } from 'preact/hooks';
import type { ApiResult } from './client.ts';
import type { Problem } from './problem.tsx';

interface Status {
  readonly isBusy: boolean;
  readonly problem: Problem | undefined;
}

export interface Action extends Status {
  /**
   * Sends a request unless one is under way, so a double tap sends it once. It stays busy until
   * `then` has finished too, and gives true if the request was sent and succeeded.
   */
  run<T>(
    request: () => Promise<ApiResult<T>>,
    then?: (answer: ApiResult<T>) => unknown,
  ): Promise<boolean>;
  /** Runs the last request again. */
  retry(): void;
  /** For what the page finds wrong by itself. */
  setProblem(problem: Problem | undefined): void;
}

/**
 * One request at a time, and what went wrong with the last. A new `scope` starts afresh, so a
 * request that hangs holds up only its own.
 */
export function useAction(scope?: unknown, problem?: Problem): Action {
  // In a ref, because state would change only at the next render, too late for a second tap.
  const fresh = { scope, isBusy: false, problem, retry: (): unknown => undefined };
  const ref = useRef(fresh);
  if (ref.current.scope !== scope) ref.current = fresh;
  const own = ref.current;
  const [, redraw] = useState({});

  function change(changed: Partial<Status>): void {
    Object.assign(own, changed);
    redraw({});
  }

  const run: Action['run'] = async (request, then) => {
    if (own.isBusy) return false;
    own.retry = () => run(request, then);
    change({ isBusy: true });
    const answer = await request();
    change({ problem: answer.ok ? undefined : answer.problem });
    await then?.(answer);
    change({ isBusy: false });
    return answer.ok;
  };

  return {
    isBusy: own.isBusy,
    problem: own.problem,
    run,
    retry: () => own.retry(),
    setProblem: (found) => change({ problem: found }),
  };
}
