import { formatPermalink } from '../../colours/links/permalink.ts';
import { FILLED_IN } from '../../colours/notes.ts';
import { reportOf } from '../../colours/report.ts';
import { type Played, playAsAsked } from '../../colours/request.ts';
import { formatTranscript } from '../../colours/transcript.ts';
import { preferredFormat } from '../http/accept.ts';
import type { RequestContext } from '../http/context.ts';
import { freshSeed } from '../http/fresh.ts';
import { BY_ACCEPT, CDN_CACHED, type HeaderSet, NO_STORE } from '../http/headers.ts';
import { jsonReply, redirect, reply } from '../http/reply.ts';
import { optionsOf, type PlayFields } from './requests.ts';

export function playRoute({ request, origin, host }: RequestContext, fields: PlayFields): Response {
  const played = playAsAsked(optionsOf(fields), freshSeed);
  const { game, notes } = played;
  const format = fields.format ?? preferredFormat(request, ['json', 'text', 'html']);
  if (format === 'json')
    return jsonReply(reportOf(game, origin, notes), cachingOf(request, fields));
  if (format === 'text') return reply('text', formatTranscript(game), cachingOf(request, fields));
  // The security policy stops a form at another origin, which a public URL may well be.
  return redirect((host.publicOrigin ? '' : origin) + formatPermalink(game) + noteFragment(played));
}

function cachingOf({ method }: Request, { seed, format }: PlayFields): HeaderSet {
  if (!seed || method === 'POST') return NO_STORE;
  return format ? CDN_CACHED : { ...CDN_CACHED, ...BY_ACCEPT };
}

/** A permalink holds no notes, so its page shows the one that the fragment names. */
function noteFragment({ notes, picksDiffer }: Played): string {
  if (picksDiffer) return '#other-picks';
  return notes.includes(FILLED_IN) ? '#filled-in' : '';
}
