import type { LiveTable } from './use-table.ts';

type Send = LiveTable['send'];

const UNSENT = 'A change failed, so what you did next was not sent.';

/**
 * Makes each request wait for those before it. If one fails, any that are waiting fail with it
 * unsent, so a deal never goes ahead without the rules that were chosen for it.
 */
export function inOrder(send: Send): Send {
  let last: ReturnType<Send> | undefined;
  return async (...request) => {
    const before = last;
    const own = before?.then((it) => (it.ok ? send(...request) : it)) ?? send(...request);
    last = own;
    const answer = await own;
    if (last === own) last = undefined;
    if (answer.ok || answer !== (await before)) return answer;
    return { ok: false, problem: { message: `${UNSENT} ${answer.problem.message}` } };
  };
}
