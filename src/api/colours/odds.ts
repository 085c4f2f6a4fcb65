import { bestReply } from '../../colours/best-reply.ts';
import { oddsAfter } from '../../colours/chances.ts';
import { toMatchUp } from '../../colours/match-up.ts';
import { BadInput } from '../../util/bad-input.ts';
import type { RequestContext } from '../http/context.ts';
import { readEntries } from '../http/entries.ts';
import { readFields } from '../http/fields.ts';
import { CDN_CACHED } from '../http/headers.ts';
import { jsonReply } from '../http/reply.ts';
import { OddsRequest } from './requests.ts';

export async function oddsRoute({ request, url }: RequestContext): Promise<Response> {
  const fields = readFields(OddsRequest, await readEntries(request, url));
  const { user, computer = 'best', scoring = 'tricks', turned = [] } = fields;
  if (computer === 'random') {
    throw new BadInput(
      '"random" has no odds of its own. Name a sequence, or use "best".',
      'computer',
    );
  }
  const reply = computer === 'best' ? bestReply(user, scoring) : computer;
  const matchUp = toMatchUp(user, reply, scoring);
  return jsonReply(oddsAfter(matchUp, turned), CDN_CACHED);
}
