import { preferredFormat } from '../../../shared/http/accept.ts';
import type { RequestContext } from '../../../shared/http/context.ts';
import { BY_ACCEPT } from '../../../shared/http/headers.ts';
import { jsonReply, pageReply, type Reply, redirect } from '../../../shared/http/reply.ts';
import { reportOf } from '../../report.ts';
import { GamePage } from '../../ui/game/game-page.tsx';
import { visitOf } from '../dealt.ts';
import { readGameLink } from './links.ts';

export function permalinkRoute(context: RequestContext): Reply {
  const { request, url, origin } = context;
  const { game, ending } = readGameLink(url);
  const report = reportOf(game, origin);
  const format = ending ?? preferredFormat(request, ['html', 'json', 'text']);
  const { picked, cache } = visitOf(context);
  const options = { cache, headers: ending ? undefined : BY_ACCEPT };

  // A picture's link with punctuation after it does not match the preview function's path, and so
  // arrives here. Send it on without the punctuation.
  if (format === 'png') return redirect(`${report.permalink}.png`);
  if (format === 'json') return jsonReply(report, options);
  if (format === 'html') return pageReply(<GamePage game={report} dealt={picked} />, options);
  return { type: 'text', body: report.transcript, ...options };
}
