import { refuseWith } from '../../app/render-page.tsx';
import type { RequestContext } from '../../shared/http/context.ts';
import type { Refusal } from '../../shared/http/problem.ts';
import { wordRefusal } from '../../shared/ui/refusal-words.ts';
import { choicesFrom } from '../ui/form/choices.ts';
import { RefusedDealPage } from '../ui/form/form-pages.tsx';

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
