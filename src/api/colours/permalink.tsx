import { reportOf } from '../../colours/report.ts';
import { GamePage } from '../../ui/colours/game-page.tsx';
import { namedFormat } from '../http/accept.ts';
import type { RequestContext } from '../http/context.ts';
import { CDN_CACHED_LINK } from '../http/headers.ts';
import { jsonReply, pageReply, reply } from '../http/reply.ts';
import { linkedGame } from './requests.ts';

export function permalinkRoute({ request, url, origin }: RequestContext): Response {
  const { game, ending } = linkedGame(url);
  const report = reportOf(game, origin);
  const format = ending ?? namedFormat(request);

  if (format === 'json') return jsonReply(report, CDN_CACHED_LINK);
  if (format === 'txt' || format === 'text')
    return reply('text', report.transcript, CDN_CACHED_LINK);
  return pageReply(<GamePage game={report} />, CDN_CACHED_LINK);
}
