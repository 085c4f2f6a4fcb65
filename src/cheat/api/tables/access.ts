import type { AppError } from '../../../shared/app-error.ts';
import { tryParse } from '../../../shared/bad-input.ts';
import { parseCode } from '../../../shared/codes.ts';
import type { RequestContext } from '../../../shared/http/context.ts';
import { jsonReply, type Reply } from '../../../shared/http/reply.ts';
import { noToken, tokenIn, unknownToken } from '../../../shared/http/token.ts';
import type { Store } from '../../../shared/store/storage.ts';
import { hashOfToken } from '../../../shared/tokens.ts';
import { quote } from '../../../shared/words.ts';
import { cheatError } from '../../errors.ts';
import type { Seat } from '../../rules.ts';
import { addressOf } from '../../store/games.ts';
import { loadTableRecord, type StoredTable } from '../../store/tables.ts';
import type { TableView } from '../../tables/schemas.ts';
import { seatWhere, type TableSummary } from '../../tables/table.ts';
import { POLL_MS } from '../../tables/terms.ts';
import { tableView } from '../../tables/view.ts';
import type { Viewer } from '../../view.ts';
import { replayLink } from '../own-game.ts';

// Who is asking about which table, and what they are told.

export const INVITE_PATH = '/t/';

export function codeOf(text: string): string {
  const code = tryParse(() => parseCode(text, 'table'));
  if (!code) throw noSuchTable(text);
  return code;
}

export function noSuchTable(code: string): AppError {
  return cheatError(
    'no-table',
    `There is no table ${quote(code)}. Check the code. A table that never starts expires after a day.`,
  );
}

export async function tableExists(store: Store, code: string): Promise<boolean> {
  return (await loadTableRecord(store, ['code', code])) !== undefined;
}

function seatOf(summary: TableSummary, hash: string): Seat | null {
  return seatWhere(summary, ({ token_hash }) => token_hash === hash);
}

/** A token need not be sent, but one that is sent must be this table's. */
export function viewerOf(
  context: RequestContext,
  summary: TableSummary,
  token = tokenIn(context),
): Viewer {
  if (token === undefined) return null;
  const seat = seatOf(summary, hashOfToken(token));
  if (seat !== null) return seat;
  throw unknownToken(
    'This token has no seat at this table. Its player may have left or been removed.',
  );
}

export function playerOf(context: RequestContext, summary: TableSummary, token?: string): Seat {
  const seat = viewerOf(context, summary, token);
  if (seat === null) throw noToken();
  return seat;
}

export function viewFor(context: RequestContext, stored: StoredTable, viewer: Viewer): TableView {
  const table = stored.open();
  const pause = table.deadline === null ? POLL_MS.untimed : POLL_MS.timed;
  return tableView(table, viewer, {
    now: stored.now,
    invite: context.origin + INVITE_PATH + table.code,
    permalink: replayLink(context, addressOf(table.seed)),
    pollMs: context.host.watch ? 0 : pause,
    formatTime: (time) => new Date(time).toISOString(),
  });
}

interface ViewOptions {
  readonly viewer?: Viewer;
  readonly since?: number | undefined;
}

/** `since` leaves out the events of turns that the caller has seen settled. */
export function viewReply(
  context: RequestContext,
  stored: StoredTable,
  { viewer = viewerOf(context, stored.summary), since = 0 }: ViewOptions = {},
): Reply {
  const view = viewFor(context, stored, viewer);
  // Only a restore from a backup leaves a caller ahead of the table, and then it needs them all.
  return jsonReply({ ...view, events: view.events.slice(since > view.turn ? 0 : since) });
}
