import { choicesFrom } from '../../ui/colours/choices.ts';
import { RefusedDealPage } from '../../ui/colours/form-pages.tsx';
import type { Handler, RequestContext } from '../http/context.ts';
import { type Entry, readEntries } from '../http/entries.ts';
import { fieldName, readFields } from '../http/fields.ts';
import { problemReply, type Refusal, refuse, toRefusal } from '../http/refusal.tsx';
import { type PlayFields, PlayRequest } from './requests.ts';

/** A route that the form posts to. A browser that is refused gets the form back as it was filled in. */
export function formRoute(
  answer: (context: RequestContext, fields: PlayFields) => Response,
): Handler {
  return async (context) => {
    let entries: Entry[] = [];
    try {
      entries = await readEntries(context.request, context.url);
      return answer(context, readFields(PlayRequest, entries));
    } catch (error) {
      const refusal = toRefusal(error);
      if (!refusal) throw error;
      return refuseKeepingChoices(context, refusal, entries);
    }
  };
}

function refuseKeepingChoices(
  context: RequestContext,
  refusal: Refusal,
  entries: readonly Entry[],
): Response {
  const sent = new Map<string, string>();
  for (const [name, value] of entries) {
    if (typeof value === 'string' && value.trim()) sent.set(fieldName(name), value);
  }
  if (sent.has('format')) return problemReply(refusal);
  const { detail: message, field } = refusal.problem;
  const page = (
    <RefusedDealPage
      origin={context.origin}
      choices={choicesFrom(sent)}
      fault={{ message, field }}
    />
  );
  return refuse(context, refusal, page);
}
