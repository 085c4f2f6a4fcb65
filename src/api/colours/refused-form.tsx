import { choicesFrom } from '../../ui/colours/form/choices.ts';
import { RefusedDealPage } from '../../ui/colours/form/form-pages.tsx';
import { wordRefusal } from '../../ui/site/refusal-words.ts';
import type { RequestContext } from '../http/context.ts';
import { refuseWith } from '../http/page-reply.tsx';
import type { Refusal } from '../http/refusal.ts';

/** The form as it was filled in, with what was wrong. */
export function refusedForm(
  context: RequestContext,
  refusal: Refusal,
  sent: ReadonlyMap<string, string>,
): Response {
  const problem = { message: wordRefusal(refusal.problem), field: refusal.problem.field };
  const page = (
    <RefusedDealPage origin={context.origin} choices={choicesFrom(sent)} problem={problem} />
  );
  return refuseWith(context, page, refusal);
}
