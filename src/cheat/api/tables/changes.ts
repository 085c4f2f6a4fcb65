import type { RequestContext } from '../../../shared/http/context.ts';
import { openStore, renewDeadline } from '../../../shared/http/open-store.ts';
import { singleFlight } from '../../../shared/single-flight.ts';
import type { Store } from '../../../shared/store/storage.ts';
import { loadTable, type StoredTable, saveTable } from '../../store/tables.ts';
import { type SharedTable, type TableSummary, withChanges } from '../../tables/table.ts';
import { NUDGE_SECONDS } from '../../tables/terms.ts';
import { afterOutage, applyDeadline, carryOn, isOverdue, isStalled } from '../../tables/turns.ts';
import { playOutJobs } from '../play-out.ts';
import { codeOf, noSuchTable } from './access.ts';

// Changes to a table take no lock. A write names the revision that it read, and if another write
// got there first, the request reads the table again and its change is checked again.
// A timer runs out for everyone at once, so those who saw one revision share its write and its rereading.

const applying = singleFlight<StoredTable | undefined>();
const rereading = singleFlight<StoredTable>();
const keyOf = ({ summary, revision }: StoredTable): string => `${summary.code} ${revision}`;

/** A request, with its storage and the code of its table. */
export interface TableRequest {
  readonly context: RequestContext;
  readonly store: Store;
  readonly code: string;
}

/** Call it after the request has been read. */
export async function tableRequest(context: RequestContext): Promise<TableRequest> {
  const code = codeOf(context.param('code'));
  return { context, code, store: await openStore(context) };
}

/** The table as it stands, once the computers have finished and any deadline is applied. */
export async function currentTable(request: TableRequest): Promise<StoredTable> {
  const stored = await loadTable(request.store, ['code', request.code]);
  if (!stored) throw noSuchTable(request.code);
  const due = stored.summary.isPlayingOut
    ? () => playOutJobs(request.context).table(stored.open())
    : withTimePassed(request, stored);
  if (!due) return stored;
  const saved = await applying(keyOf(stored), async () => save(request, await due(), stored));
  return saved && !saved.summary.isPlayingOut ? saved : currentTable(request);
}

/** What the clock has done to a table, if anything. An idle poll must not replay the game to find out. */
function withTimePassed(
  { context }: TableRequest,
  stored: StoredTable,
): (() => SharedTable) | undefined {
  const { summary, now, open } = stored;
  const upSince = now - (context.host.watch?.upForMs ?? Number.POSITIVE_INFINITY);
  if (mayPredate(summary, upSince)) {
    const restarted = afterOutage(open(), upSince, now);
    if (restarted !== open()) return () => restarted;
  }
  return isOverdue(summary, now) ? () => applyDeadline(open(), now) : undefined;
}

function mayPredate({ deadline, terms }: TableSummary, time: number): boolean {
  const longest = Math.max(terms.playSeconds, terms.callSeconds, NUDGE_SECONDS);
  return deadline !== null && deadline - longest * 1000 < time;
}

/** Repairs a table that is stuck: its rematch has expired or been pruned, or it has stalled. */
export async function repairTable(
  request: TableRequest,
  stored: StoredTable,
): Promise<StoredTable> {
  const { rematch } = stored.summary;
  if (rematch && !(await loadTable(request.store, ['code', rematch]))) {
    return changeTable(request, (table) =>
      table.rematch === rematch ? withChanges(table, { rematch: null }) : table,
    );
  }
  return isStalled(stored.open()) ? changeTable(request, carryOn) : stored;
}

/** Reads a table again for a held poll. Polls that saw the same revision share one query. */
export function rereadTable(context: RequestContext, seen: StoredTable): Promise<StoredTable> {
  renewDeadline(context);
  return rereading(keyOf(seen), async () => currentTable(await tableRequest(context)));
}

type Change = (table: SharedTable, now: number) => SharedTable;

/** Applies a change and stores it. A change that gives back the same table writes nothing. */
export async function saveChange(request: TableRequest, change: Change): Promise<StoredTable> {
  const stored = await currentTable(request);
  const after = change(stored.open(), stored.now);
  if (after === stored.open()) return stored;
  return (await save(request, after, stored)) ?? saveChange(request, change);
}

/** Saves a change, and waits for the end of the game if that leaves it to the computers. */
export async function changeTable(request: TableRequest, change: Change): Promise<StoredTable> {
  const saved = await saveChange(request, change);
  return saved.summary.isPlayingOut ? currentTable(request) : saved;
}

async function save(
  request: TableRequest,
  table: SharedTable,
  over: StoredTable,
): Promise<StoredTable | undefined> {
  return announce(request, await saveTable(request.store.db, table, over));
}

/** Wakes the polls that wait on a table, if it was saved. */
export function announce({ context }: TableRequest, saved?: StoredTable): StoredTable | undefined {
  if (saved) context.host.watch?.tell(saved);
  return saved;
}
