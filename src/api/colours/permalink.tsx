import { reportOf } from '../../colours/report.ts';
import { GamePage } from '../../ui/colours/game-page.tsx';
import { namedFormat } from '../http/accept.ts';
import { CDN_CACHED_LINK } from '../http/headers.ts';
import { jsonReply, pageReply, reply } from '../http/reply.ts';
import type { Visit } from '../http/visit.ts';
import { linkedGame } from './linked-game.ts';

export function permalinkRoute({ request, url, origin }: Visit): Response {
  const { game, ending } = linkedGame(url);
  const report = reportOf(game, origin);
  const format = ending ?? namedFormat(request);

  if (format === 'json') return jsonReply(report, CDN_CACHED_LINK);
  if (format === 'txt' || format === 'text')
    return reply('text', report.transcript, CDN_CACHED_LINK);
  return pageReply(<GamePage game={report} />, CDN_CACHED_LINK);
}
