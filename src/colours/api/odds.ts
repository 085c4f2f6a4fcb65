import { BadInput } from '../../shared/bad-input.ts';
import type { RequestContext } from '../../shared/http/context.ts';
import { readRequest } from '../../shared/http/entries.ts';
import { jsonReply, type Reply } from '../../shared/http/reply.ts';
import { LARGEST_SIZE } from '../odds/supply.ts';
import { LARGEST_SERVED_PACK, OddsRequest, oddsFor } from './odds-request.ts';

export async function oddsRoute(context: RequestContext): Promise<Reply> {
  const fields = await readRequest(context, OddsRequest);
  if (fields.source !== 'coins' && (fields.size ?? 0) > LARGEST_SERVED_PACK) {
    throw new BadInput(
      `The API counts packs of up to ${LARGEST_SERVED_PACK} cards. The odds page, the command and the library go up to ${LARGEST_SIZE}.`,
      'size',
    );
  }
  return jsonReply(oddsFor(fields));
}
