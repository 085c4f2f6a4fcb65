import type { Store } from '../../shared/store/storage.ts';
import type { TableSummary } from '../tables/table.ts';
import { loadTable, type StoredTable } from './tables.ts';

/** The table with which a run of rematches began. */
export async function loadFirstTable(store: Store, table: StoredTable): Promise<StoredTable> {
  const code = await findPreviousCode(store, table.summary);
  const previous = code ? await loadTable(store, ['code', code]) : undefined;
  return previous && isRematchOf(previous.summary, table.summary)
    ? loadFirstTable(store, previous)
    : table;
}

export async function loadRematch(
  store: Store,
  table: TableSummary,
): Promise<StoredTable | undefined> {
  const next = table.rematch ? await loadTable(store, ['code', table.rematch]) : undefined;
  return next && isRematchOf(table, next.summary) ? next : undefined;
}

/** The code of a rematch that expired may since have been given to strangers. */
function isRematchOf(table: TableSummary, next: TableSummary): boolean {
  return next.round === table.round + 1 && (next.previous ?? table.code) === table.code;
}

/** Tables from earlier releases have no `previous`, so for those every table is searched. */
async function findPreviousCode(
  { db }: Store,
  { code, round, previous }: TableSummary,
): Promise<string | undefined> {
  if (previous || round === 1) return previous;
  const found = await db
    .selectFrom('cheat_tables')
    .select('code')
    .where('company', 'like', `%"rematch":"${code}"%`)
    .executeTakeFirst();
  return found?.code;
}
