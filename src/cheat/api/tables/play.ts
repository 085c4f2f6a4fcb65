import type { Handler, RequestContext } from '../../../shared/http/context.ts';
import { readEntries, readRequest } from '../../../shared/http/entries.ts';
import { type Entry, readFields } from '../../../shared/http/fields.ts';
import { countMade } from '../../../shared/http/limits.ts';
import { emptyReply, type Reply } from '../../../shared/http/reply.ts';
import type { Seat } from '../../rules.ts';
import { saveRematch } from '../../store/tables.ts';
import { changeTerms, deal, start } from '../../tables/lobby.ts';
import { comeBack, nudge, react, stepAway } from '../../tables/presence.ts';
import { rematchOf } from '../../tables/rematch.ts';
import { type SharedTable, withChanges } from '../../tables/table.ts';
import { makeMove } from '../../tables/turns.ts';
import { toMove } from '../requests.ts';
import { playerOf, viewReply } from './access.ts';
import {
  announce,
  changeTable,
  currentTable,
  repairTable,
  saveChange,
  tableRequest,
} from './changes.ts';
import {
  ClosedRequest,
  ReactionRequest,
  RematchRequest,
  refuseSeed,
  TableMoveRequest,
  TermsRequest,
  toTerms,
} from './requests.ts';
import { freshIdentity, TABLE_LIMIT } from './seats.ts';

// What a seated player can do.

type PlayerAction = (
  table: SharedTable,
  seat: Seat,
  now: number,
  entries: readonly Entry[],
) => SharedTable;

/** The token is checked before the fields, so that a stranger always gets 401. */
function asPlayer(act: PlayerAction): Handler {
  return async (context) => {
    const entries = await readEntries(context);
    const after = await changeTable(await tableRequest(context), (table, now) =>
      act(table, playerOf(context, table), now, entries),
    );
    return viewReply(context, after);
  };
}

export const startRoute = asPlayer(start);
export const nudgeRoute = asPlayer(nudge);
export const stepAwayRoute = asPlayer((table, seat, now) => stepAway(table, seat, now));
export const comeBackRoute = asPlayer(comeBack);

/** A page sends this beacon as it closes, and reads no reply. */
export async function closedRoute(context: RequestContext): Promise<Reply> {
  const { token } = await readRequest(context, ClosedRequest);
  await saveChange(await tableRequest(context), (table, now) =>
    stepAway(table, playerOf(context, table, token), now, true),
  );
  return emptyReply();
}

export const termsRoute = asPlayer((table, seat, _, entries) => {
  refuseSeed(entries);
  return changeTerms(table, seat, toTerms(readFields(TermsRequest, entries), table.terms));
});

export async function moveRoute(context: RequestContext): Promise<Reply> {
  const entries = await readEntries(context);
  let since: number | undefined;
  const after = await changeTable(await tableRequest(context), (table, now) => {
    const seat = playerOf(context, table);
    const fields = readFields(TableMoveRequest, entries);
    since = fields.since;
    return makeMove(table, seat, fields.turn, toMove(fields), now);
  });
  return viewReply(context, after, { since });
}

export const reactionRoute = asPlayer((table, seat, now, entries) =>
  react(table, seat, readFields(ReactionRequest, entries).kind, now),
);

/**
 * Requests that arrive together make one rematch between them. The reply is the old table's view,
 * which names the new one.
 */
export async function rematchRoute(context: RequestContext): Promise<Reply> {
  const entries = await readEntries(context);
  const request = await tableRequest(context);
  for (;;) {
    const stored = await repairTable(request, await currentTable(request));
    const table = stored.open();
    const seat = playerOf(context, table);
    const fields = readFields(RematchRequest, entries);
    if (table.rematch) return viewReply(context, stored);

    const lobby = rematchOf(table, seat, freshIdentity());
    await countMade(context, request.store, TABLE_LIMIT);
    const next = fields.deal === 'later' ? lobby : deal(lobby, stored.now);
    const after = withChanges(table, { rematch: next.code });
    const saved = announce(request, await saveRematch(request.store, [after, next], stored));
    if (saved) return viewReply(context, saved);
  }
}
