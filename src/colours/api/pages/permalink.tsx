import { frameableReply } from '../../../app/render-page.tsx';
import { preferredFormat } from '../../../shared/http/accept.ts';
import type { RequestContext } from '../../../shared/http/context.ts';
import { BY_ACCEPT } from '../../../shared/http/headers.ts';
import { jsonReply, redirect, reply } from '../../../shared/http/reply.ts';
import { reportOf } from '../../report.ts';
import { GamePage } from '../../ui/game/game-page.tsx';
import { visitOf } from '../dealt.ts';
import { linkedGame } from './links.ts';

export function permalinkRoute(context: RequestContext): Response {
  const { request, url, origin } = context;
  const { game, ending } = linkedGame(url);
  const report = reportOf(game, origin);
  const format = ending ?? preferredFormat(request, ['html', 'json', 'text']);
  const { picked, caching } = visitOf(context);
  const headers = ending ? caching : { ...caching, ...BY_ACCEPT };

  // A picture's link with punctuation after it does not match the preview function's path, and so
  // arrives here. Send it on without the punctuation.
  if (format === 'png') return redirect(`${report.permalink}.png`);
  if (format === 'json') return jsonReply(report, headers);
  if (format === 'html')
    return frameableReply(context, <GamePage game={report} dealt={picked} />, headers);
  return reply('text', report.transcript, headers);
}
