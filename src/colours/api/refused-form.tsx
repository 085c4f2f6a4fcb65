import type { AppError } from '../../shared/app-error.ts';
import type { RequestContext } from '../../shared/http/context.ts';
import { errorPageReply } from '../../shared/http/problem.ts';
import type { Reply } from '../../shared/http/reply.ts';
import { choicesFrom } from '../ui/form/choices.ts';
import { RefusedDealPage } from '../ui/form/form-pages.tsx';

/** The form as it was filled in, with what was wrong. */
export function refusedForm(
  context: RequestContext,
  refusal: AppError,
  sent: ReadonlyMap<string, string>,
): Reply {
  const problem = {
    message: refusal.details.pageMessage ?? refusal.message,
    field: refusal.details.field,
  };
  const page = (
    <RefusedDealPage origin={context.origin} choices={choicesFrom(sent)} problem={problem} />
  );
  return errorPageReply(context.request, refusal, page);
}
