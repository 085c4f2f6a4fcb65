import type { SharedTable } from '../../cheat/tables/table.ts';
import { applyDeadline, isOverdue } from '../../cheat/tables/turns.ts';
import type { Store } from '../../store/storage.ts';
import { loadTable, type StoredTable, saveTable } from '../../store/tables/tables.ts';
import { singleFlight } from '../../util/single-flight.ts';
import type { RequestContext } from '../http/context.ts';
import { openStore } from '../storage.ts';
import { codeOf } from './access.ts';
import { noSuchTable } from './refusals.ts';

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

/** The table as it stands, once any deadline that has run out is applied. */
export async function currentTable(request: TableRequest): Promise<StoredTable> {
  const stored = await loadTable(request.store, ['code', request.code]);
  if (!stored) throw noSuchTable(request.code);
  if (!isOverdue(stored.summary, stored.now)) return stored;
  const saved = await applying(keyOf(stored), () =>
    save(request, applyDeadline(stored.open(), stored.now), stored),
  );
  return saved ?? currentTable(request);
}

/** For a poll that has been held since it saw the table. */
export function rereadTable(context: RequestContext, seen: StoredTable): Promise<StoredTable> {
  return rereading(keyOf(seen), async () => currentTable(await tableRequest(context)));
}

type Change = (table: SharedTable, now: number) => SharedTable;

/** Applies a change and stores it. A change that gives back the same table writes nothing. */
export async function changeTable(request: TableRequest, change: Change): Promise<StoredTable> {
  const stored = await currentTable(request);
  const after = change(stored.open(), stored.now);
  if (after === stored.open()) return stored;
  return (await save(request, after, stored)) ?? changeTable(request, change);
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
