import { BadInput } from '../../../shared/bad-input.ts';
import type { RequestContext } from '../../../shared/http/context.ts';
import { NO_STORE } from '../../../shared/http/headers.ts';
import { pageReply, type Reply } from '../../../shared/http/reply.ts';
import { queryOf } from '../../../shared/ui/browser.ts';
import type { Problem } from '../../../shared/ui/problem.tsx';
import { type LabState, parseLab, raceIn } from '../../links/lab.ts';
import { isRace } from '../../odds/race.ts';
import { LabPage } from '../../ui/lab/lab-page.tsx';

/** The lab as its link has it, so that it needs no JavaScript. */
export function labRoute({ url, origin }: RequestContext): Reply {
  const { first, problem } = readLab(queryOf(url.search));
  return pageReply(
    <LabPage origin={origin} first={first} problem={problem} />,
    problem || !isRace(raceIn(first)) ? { status: 400, cache: NO_STORE } : {},
  );
}

/** Leaves out any field that cannot be read, so that a slip in a form does not lose the race. */
function readLab(query: Map<string, string>): { first: LabState; problem?: Problem } {
  try {
    return { first: parseLab(query) };
  } catch (error) {
    if (!(error instanceof BadInput && error.field && query.delete(error.field))) throw error;
    const message = `The lab has left out this link’s “${error.field}”. ${error.message}`;
    return { first: readLab(query).first, problem: { message } };
  }
}
