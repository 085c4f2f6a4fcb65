import { formatPermalink } from '../../colours/permalink.ts';
import { play } from '../../colours/play.ts';
import { reportOf } from '../../colours/report.ts';
import { formatTranscript } from '../../colours/transcript.ts';
import { preferredFormat } from '../http/accept.ts';
import type { RequestContext } from '../http/context.ts';
import { freshSeed } from '../http/fresh.ts';
import { BY_ACCEPT, CDN_CACHED, NO_STORE } from '../http/headers.ts';
import { jsonReply, redirect, reply } from '../http/reply.ts';
import { type PlayFields, userSequence } from './requests.ts';

export function playRoute({ request, origin, host }: RequestContext, fields: PlayFields): Response {
  const game = play({
    user: userSequence(fields),
    opponent: fields.computer ?? fields.opponent ?? 'random',
    scoring: fields.scoring ?? 'tricks',
    seed: fields.seed ?? freshSeed(),
    deck: fields.deck,
  });
  const cached = fields.format ? CDN_CACHED : { ...CDN_CACHED, ...BY_ACCEPT };
  const caching = fields.seed && request.method !== 'POST' ? cached : NO_STORE;
  const format = fields.format ?? preferredFormat(request, ['json', 'text', 'html']);

  if (format === 'text') return reply('text', formatTranscript(game), caching);
  if (format !== 'html') return jsonReply(reportOf(game, origin), caching);
  // The security policy stops a form at another origin, which a public URL may well be.
  const location = (host.publicOrigin ? '' : origin) + formatPermalink(game);
  return redirect(location);
}
