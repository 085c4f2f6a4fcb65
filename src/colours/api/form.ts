import { AppError } from '../../shared/app-error.ts';
import { inField } from '../../shared/bad-input.ts';
import { wantsPage } from '../../shared/http/accept.ts';
import { BODY_LIMIT } from '../../shared/http/body.ts';
import type { Handler, RequestContext } from '../../shared/http/context.ts';
import { decodeEntries, isFile, readRawEntries } from '../../shared/http/entries.ts';
import { type Entry, fieldName, readFields } from '../../shared/http/fields.ts';
import { problemReply } from '../../shared/http/problem.ts';
import type { Reply } from '../../shared/http/reply.ts';
import type { SlowWork } from '../../shared/http/route.ts';
import { type PlayFields, PlayRequest } from './requests.ts';

/** A form with a pack as cards is under this many bytes. A longer one holds a transcript. */
export const SHORT_FORM = 2048;

/** A transcript is slow to read. A body over the limit is refused unread, which is quick. */
export const SLOW_IF_LONG: SlowWork = {
  lane: 'reading',
  when({ url, headers }) {
    const declared = Number(headers.get('content-length'));
    if (declared > BODY_LIMIT.bytes) return false;
    return url.length + declared > SHORT_FORM || headers.has('transfer-encoding');
  },
};

type FormHandler = (context: RequestContext, fields: PlayFields) => Reply;

/** A route that the form posts to. A browser that is refused gets the form back as it was filled in. */
export function formRoute(handler: FormHandler): Handler {
  return async (context) => {
    let entries: Entry[] = [];
    try {
      const raw = await readRawEntries(context);
      const files = raw.some(isFile) ? await import('../reading/decode.ts') : undefined;
      entries = decodeEntries(raw, files?.decodeFile);
      const fields = readFields(PlayRequest, entries);
      return handler(context, fields.deck ? await withPack(fields, fields.deck) : fields);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      return refuseKeepingChoices(context, error, entries);
    }
  };
}

/** The reader brings parsers for HTML and CSV, which a game from a seed should not wait to load. */
async function withPack(fields: PlayFields, deck: string): Promise<PlayFields> {
  const { readPack } = await import('../reading/pack.ts');
  return { ...fields, pack: inField('deck', () => readPack(deck)) };
}

async function refuseKeepingChoices(
  context: RequestContext,
  refusal: AppError,
  entries: readonly Entry[],
): Promise<Reply> {
  const sent = new Map<string, string>();
  for (const [name, value] of entries) {
    if (typeof value === 'string' && value.trim()) sent.set(fieldName(name), value);
  }
  if (sent.has('format') || !wantsPage(context.request)) return problemReply(refusal);
  return (await import('./refused-form.tsx')).refusedForm(context, refusal, sent);
}
