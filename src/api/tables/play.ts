import type { Seat } from '../../cheat/rules.ts';
import { changeTerms, deal, start } from '../../cheat/tables/lobby.ts';
import { comeBack, nudge, react, stepAway } from '../../cheat/tables/presence.ts';
import { rematchOf } from '../../cheat/tables/rematch.ts';
import { changed, type Party } from '../../cheat/tables/table.ts';
import { makeMove } from '../../cheat/tables/turns.ts';
import { saveRematch } from '../../store/tables/tables.ts';
import { toMove } from '../cheat/requests.ts';
import type { Handler, RequestContext } from '../http/context.ts';
import { type Entry, readEntries } from '../http/entries.ts';
import { readFields } from '../http/fields.ts';
import { playerOf, viewReply } from './access.ts';
import { announce, changeParty, currentParty, tableRequest } from './changes.ts';
import { inWords } from './refusals.ts';
import {
  ReactionRequest,
  RematchRequest,
  refuseSeed,
  TableMoveRequest,
  TermsRequest,
  toTerms,
} from './requests.ts';
import { freshDraw } from './seats.ts';

// What a seated player can do.

type Act = (party: Party, seat: Seat, now: number, entries: readonly Entry[]) => Party;

/** The token is checked before the fields, so that a stranger always gets 401. */
function asPlayer(act: Act): Handler {
  return async (context) => {
    const entries = await readEntries(context);
    const after = await changeParty(await tableRequest(context), (party, now) =>
      act(party, playerOf(context, party), now, entries),
    );
    return viewReply(context, after);
  };
}

export const startRoute = asPlayer(start);
export const nudgeRoute = asPlayer(nudge);
export const stepAwayRoute = asPlayer(stepAway);
export const comeBackRoute = asPlayer(comeBack);

export const termsRoute = asPlayer((party, seat, _, entries) => {
  refuseSeed(entries);
  return changeTerms(party, seat, toTerms(readFields(TermsRequest, entries), party.terms));
});

export const moveRoute = asPlayer((party, seat, now, entries) => {
  const { turn, ...move } = readFields(TableMoveRequest, entries);
  return makeMove(party, seat, turn, toMove(move), now);
});

export const reactionRoute = asPlayer((party, seat, now, entries) =>
  react(party, seat, readFields(ReactionRequest, entries).kind, now),
);

/** However many ask, there is one rematch. The reply is the old table's view, which names it. */
export async function rematchRoute(context: RequestContext): Promise<Response> {
  const entries = await readEntries(context);
  const request = await tableRequest(context);
  for (;;) {
    const stored = await currentParty(request);
    const party = stored.open();
    const seat = playerOf(context, party);
    const fields = readFields(RematchRequest, entries);
    if (party.rematch) return viewReply(context, party);

    const now = Date.now();
    const lobby = inWords(() => rematchOf(party, seat, freshDraw()));
    const next = fields.deal === 'later' ? lobby : deal(lobby, now);
    const after = changed(party, { rematch: next.code });
    const saved = await saveRematch(request.db, [after, next], stored.revision, now);
    if (announce(request, saved)) return viewReply(context, after);
  }
}
