import { formatPermalink } from '../../colours/permalink.ts';
import { play } from '../../colours/play.ts';
import { reportOf } from '../../colours/report.ts';
import { formatTranscript } from '../../colours/transcript.ts';
import { choicesFrom } from '../../ui/colours/choices.ts';
import { RefusedDealPage } from '../../ui/colours/refused-deal-page.tsx';
import { namedFormat } from '../http/accept.ts';
import { type Entry, readEntries } from '../http/entries.ts';
import { fieldName, readFields } from '../http/fields.ts';
import { freshSeed } from '../http/fresh.ts';
import { CDN_CACHED, NO_STORE } from '../http/headers.ts';
import type { Refusal } from '../http/refusal.ts';
import { problemReply, refuse, toRefusal } from '../http/refuse.tsx';
import { jsonReply, reply } from '../http/reply.ts';
import type { Visit } from '../http/visit.ts';
import { PlayRequest, userSequence } from './requests.ts';

export async function playRoute(visit: Visit): Promise<Response> {
  let entries: Entry[] = [];
  try {
    entries = await readEntries(visit.request, visit.url);
    return answer(visit, entries);
  } catch (error) {
    const refusal = toRefusal(error);
    if (!refusal) throw error;
    return refuseKeepingChoices(visit, refusal, entries);
  }
}

function answer({ request, origin, host }: Visit, entries: readonly Entry[]): Response {
  const fields = readFields(PlayRequest, entries);
  const game = play({
    user: userSequence(fields),
    opponent: fields.computer ?? fields.opponent ?? 'random',
    scoring: fields.scoring ?? 'tricks',
    seed: fields.seed ?? freshSeed(),
    deck: fields.deck,
  });
  const caching = fields.seed && request.method !== 'POST' ? CDN_CACHED : NO_STORE;
  const format = fields.format ?? namedFormat(request);

  if (format === 'text') return reply('text', formatTranscript(game), caching);
  if (format !== 'html') return jsonReply(reportOf(game, origin), caching);
  // The security policy stops a form at another origin, which a public URL may well be.
  const location = (host.publicOrigin ? '' : origin) + formatPermalink(game);
  return reply('text', null, { ...NO_STORE, location }, 303);
}

function refuseKeepingChoices(visit: Visit, refusal: Refusal, entries: readonly Entry[]): Response {
  const sent = new Map<string, string>();
  for (const [name, value] of entries) {
    if (typeof value === 'string' && value.trim()) sent.set(fieldName(name), value);
  }
  if (sent.has('format')) return problemReply(refusal);
  const { detail: message, field } = refusal.problem;
  const page = (
    <RefusedDealPage origin={visit.origin} choices={choicesFrom(sent)} fault={{ message, field }} />
  );
  return refuse(visit, refusal, page);
}
