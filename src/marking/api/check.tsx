import { decodeFile } from '../../colours/reading/decode.ts';
import { inField } from '../../shared/bad-input.ts';
import { encodeText } from '../../shared/bytes.ts';
import { wantsPage } from '../../shared/http/accept.ts';
import { type BodyLimit, readBody, tooLarge } from '../../shared/http/body.ts';
import type { RequestContext } from '../../shared/http/context.ts';
import {
  bodyEntries,
  decodeEntries,
  formEntries,
  type RawEntry,
} from '../../shared/http/entries.ts';
import { readFields } from '../../shared/http/fields.ts';
import { KEPT_FOR_BACK } from '../../shared/http/headers.ts';
import { jsonReply, pageReply, type Reply } from '../../shared/http/reply.ts';
import { check } from '../check.ts';
import { TRANSCRIPT_LIMIT } from '../limits.ts';
import { CheckedPage } from '../ui/checked-page.tsx';
import { CheckRequest } from './requests.ts';

export const CHECK_LIMIT: BodyLimit = {
  // Escapes can make a transcript three times its own size.
  bytes: 3 * TRANSCRIPT_LIMIT + 4096,
  advice: 'The transcript is over 256 KiB. Send the output of one game.',
  field: 'transcript',
};

export async function checkRoute({ request, url, origin }: RequestContext): Promise<Reply> {
  const body = entriesOf(
    await readBody(request, CHECK_LIMIT),
    request.headers.get('content-type') ?? '',
  );
  const { transcript, ...given } = readFields(
    CheckRequest,
    decodeEntries([...formEntries(url.search.slice(1)), ...body], decodeFile),
  );
  if (encodeText(transcript).length > TRANSCRIPT_LIMIT) throw tooLarge(CHECK_LIMIT);
  const marking = check(transcript, given, origin);
  return wantsPage(request)
    ? pageReply(<CheckedPage origin={origin} marking={marking} />, { cache: KEPT_FOR_BACK })
    : jsonReply(marking);
}

/** A body that is neither a form nor a JSON object is the transcript itself, as `./game | curl -d @-` sends it. */
function entriesOf(bytes: Uint8Array, type: string): RawEntry[] {
  if (/^multipart\/|json/i.test(type)) return bodyEntries(bytes, type);
  const text = inField('transcript', () => decodeFile(bytes));
  // A transcript may begin "seed=42". A form names its transcript, or is all one word.
  const isForm =
    /(^\s*|&)\+{0,9}transcript\+{0,9}=/i.test(text) || /^[\w%+]{1,30}=\S*$/.test(text.trim());
  const isJson = /^\s*(\{(?!\\rtf)|$)/.test(text);
  return isForm || isJson ? bodyEntries(bytes, type) : [['transcript', text]];
}
