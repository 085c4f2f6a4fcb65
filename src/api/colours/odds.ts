import { LARGEST_SIZE } from '../../colours/odds/supply.ts';
import { BadInput } from '../../util/bad-input.ts';
import type { RequestContext } from '../http/context.ts';
import { readEntries } from '../http/entries.ts';
import { readFields } from '../http/fields.ts';
import { CDN_CACHED } from '../http/headers.ts';
import { jsonReply } from '../http/reply.ts';
import { LARGEST_SERVED_PACK, OddsRequest, oddsAsked } from './odds-request.ts';

export async function oddsRoute(context: RequestContext): Promise<Response> {
  const fields = readFields(OddsRequest, await readEntries(context));
  if (fields.source !== 'coins' && (fields.size ?? 0) > LARGEST_SERVED_PACK) {
    throw new BadInput(
      `The API counts packs of up to ${LARGEST_SERVED_PACK} cards. The odds page, the command and the library go up to ${LARGEST_SIZE}.`,
      'size',
    );
  }
  return jsonReply(oddsAsked(fields), CDN_CACHED);
}
