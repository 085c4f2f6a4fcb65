import { freshSeed } from '../../cards/fresh.ts';
import { preferredFormat } from '../../shared/http/accept.ts';
import type { RequestContext } from '../../shared/http/context.ts';
import { bodyEntries, decodeEntries } from '../../shared/http/entries.ts';
import { readFields } from '../../shared/http/fields.ts';
import { BY_ACCEPT, CDN_CACHED, type HeaderSet, NO_STORE } from '../../shared/http/headers.ts';
import { formatJson, jsonReply, type Reply, redirect } from '../../shared/http/reply.ts';
import { formatPermalink } from '../links/permalink.ts';
import { pickMethodOf } from '../match-up.ts';
import { FILLED_IN } from '../notes.ts';
import { reportOf } from '../report.ts';
import { type PlayResult, playWithDefaults } from '../request.ts';
import { formatTranscript } from '../transcript.ts';
import { dealtQuery } from './dealt.ts';
import { optionsOf, type PlayFields, PlayRequest } from './requests.ts';

export function playRoute(context: RequestContext, fields: PlayFields): Reply {
  const { request, origin, host } = context;
  const played = playWithDefaults(optionsOf(fields), freshSeed);
  const { game, notes } = played;
  const format = fields.format ?? preferredFormat(request, ['json', 'text', 'html']);
  const cache = cacheOf(request, fields);
  if (format === 'json') return jsonReply(reportOf(game, origin, notes), { cache });
  if (format === 'text') return { type: 'text', body: formatTranscript(game), cache };
  const path = formatPermalink(game) + dealtQuery(context, pickMethodOf(played.opponent));
  // The security policy stops a form at another origin, which a public URL may well be.
  return redirect((host.publicOrigin ? '' : origin) + path + noteFragment(played));
}

/** The JSON that `playRoute` gives for a body, or nothing if the reply needs a pack read, or is text or an error. */
export function playPosted(body: Uint8Array, type: string, origin: string): string | undefined {
  try {
    const fields = readFields(PlayRequest, decodeEntries(bodyEntries(body, type)));
    if (fields.deck || fields.format === 'text') return undefined;
    const { game, notes } = playWithDefaults(optionsOf(fields), freshSeed);
    return formatJson(reportOf(game, origin, notes));
  } catch {
    return undefined;
  }
}

/** Only a GET with a seed always gives the same game. */
function cacheOf({ method }: Request, { seed, format }: PlayFields): HeaderSet {
  if (!seed || method === 'POST') return NO_STORE;
  return format ? CDN_CACHED : { ...CDN_CACHED, ...BY_ACCEPT };
}

/** A permalink holds no notes, so its page shows the one that the fragment names. */
function noteFragment({ notes, picksDiffer }: PlayResult): string {
  if (picksDiffer) return '#other-picks';
  return notes.includes(FILLED_IN) ? '#filled-in' : '';
}
