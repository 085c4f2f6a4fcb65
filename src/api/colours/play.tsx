import { formatPermalink } from '../../colours/permalink.ts';
import { play } from '../../colours/play.ts';
import { reportOf } from '../../colours/report.ts';
import { formatTranscript } from '../../colours/transcript.ts';
import { choicesFrom } from '../../ui/colours/choices.ts';
import { RefusedDealPage } from '../../ui/colours/refused-deal-page.tsx';
import { preferredFormat } from '../http/accept.ts';
import type { RequestContext } from '../http/context.ts';
import { type Entry, readEntries } from '../http/entries.ts';
import { fieldName, readFields } from '../http/fields.ts';
import { freshSeed } from '../http/fresh.ts';
import { BY_ACCEPT, CDN_CACHED, NO_STORE } from '../http/headers.ts';
import type { Refusal } from '../http/refusal.tsx';
import { problemReply, refuse, toRefusal } from '../http/refusal.tsx';
import { jsonReply, redirect, reply } from '../http/reply.ts';
import { PlayRequest, userSequence } from './requests.ts';

export async function playRoute(context: RequestContext): Promise<Response> {
  let entries: Entry[] = [];
  try {
    entries = await readEntries(context.request, context.url);
    return answer(context, entries);
  } catch (error) {
    const refusal = toRefusal(error);
    if (!refusal) throw error;
    return refuseKeepingChoices(context, refusal, entries);
  }
}

function answer({ request, origin, host }: RequestContext, entries: readonly Entry[]): Response {
  const fields = readFields(PlayRequest, entries);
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

function refuseKeepingChoices(
  context: RequestContext,
  refusal: Refusal,
  entries: readonly Entry[],
): Response {
  const sent = new Map<string, string>();
  for (const [name, value] of entries) {
    if (typeof value === 'string' && value.trim()) sent.set(fieldName(name), value);
  }
  if (sent.has('format')) return problemReply(refusal);
  const { detail: message, field } = refusal.problem;
  const page = (
    <RefusedDealPage
      origin={context.origin}
      choices={choicesFrom(sent)}
      fault={{ message, field }}
    />
  );
  return refuse(context, refusal, page);
}
