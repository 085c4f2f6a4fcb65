import type { RequestContext } from '../http/context.ts';
import { readEntries } from '../http/entries.ts';
import { readFields } from '../http/fields.ts';
import { CDN_CACHED } from '../http/headers.ts';
import { jsonReply } from '../http/reply.ts';
import { OddsRequest, oddsAsked } from './requests.ts';

export async function oddsRoute(context: RequestContext): Promise<Response> {
  const fields = readFields(OddsRequest, await readEntries(context));
  return jsonReply(oddsAsked(fields), CDN_CACHED);
}
