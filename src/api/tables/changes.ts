import type { SharedTable } from '../../cheat/tables/table.ts';
import { applyDeadline, isOverdue } from '../../cheat/tables/turns.ts';
import type { Database } from '../../store/database.ts';
import { loadTable, type StoredTable, saveTable } from '../../store/tables/tables.ts';
import type { RequestContext } from '../http/context.ts';
import { openStore } from '../storage.ts';
import { codeOf } from './access.ts';
import { noSuchTable } from './refusals.ts';

// Changes to a table take no lock. A write names the revision that it read, and if another write
// got there first, the request reads the table again and its change is checked again.

/** A request, with its database and the code of its table. */
export interface TableRequest {
  readonly context: RequestContext;
  readonly db: Database;
  readonly code: string;
}

/** Call it after the request has been read. */
export async function tableRequest(context: RequestContext): Promise<TableRequest> {
  const code = codeOf(context.param('code'));
  return { context, code, db: (await openStore(context)).db };
}

/** The table as it stands, once any deadline that has run out is applied. */
export async function currentTable(request: TableRequest): Promise<StoredTable> {
  const now = Date.now();
  const stored = await loadTable(request.db, ['code', request.code], now);
  if (!stored) throw noSuchTable(request.code);
  if (!isOverdue(stored.summary, now)) return stored;
  const saved = await saveTable(request.db, applyDeadline(stored.open(), now), stored.revision);
  return announce(request, saved) ?? currentTable(request);
}

type Change = (table: SharedTable, now: number) => SharedTable;

/** Applies a change and stores it. A change that gives back the same table writes nothing. */
export async function changeTable(request: TableRequest, change: Change): Promise<SharedTable> {
  const stored = await currentTable(request);
  const before = stored.open();
  const after = change(before, Date.now());
  if (after === before) return before;
  const saved = announce(request, await saveTable(request.db, after, stored.revision));
  return saved ? after : changeTable(request, change);
}

/** Wakes the polls that wait on a table, if it was saved. */
export function announce({ context }: TableRequest, saved?: StoredTable): StoredTable | undefined {
  if (saved) context.host.watch?.tell(saved);
  return saved;
}
