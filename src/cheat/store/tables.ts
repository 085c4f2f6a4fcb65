import type { Database } from '../../shared/store/database.ts';
import type { Store } from '../../shared/store/storage.ts';
import { RULES_V1 } from '../house-rules.ts';
import { applyActions, formatActions } from '../notation.ts';
import { dealFrom } from '../rules.ts';
import type { SharedTable, TableSummary } from '../tables/table.ts';
import { LOBBY_MS } from '../tables/terms.ts';
import { addressOf, readingStored } from './games.ts';
import { type TableRecord, toTimestamp } from './schema.ts';

/** A table as it was read or written. Only `open` replays the game, and only once. */
export interface StoredTable {
  /** Counts the writes, passes included. */
  readonly revision: number;
  /** When it was read, by the database's clock. Every timer goes by this. */
  readonly now: number;
  readonly summary: TableSummary;
  open(): SharedTable;
}

export type TableLookup = readonly [column: 'code' | 'address' | 'key_hash', value: string];

/** Makes one query. An expired table is not found, even before the sweep deletes it. */
export async function loadTableRecord(
  { db, clock }: Store,
  [column, value]: TableLookup,
): Promise<(TableRecord & { now: number }) | undefined> {
  const record = await db
    .selectFrom('cheat_tables')
    .selectAll()
    .select((eb) => eb.parens(clock).as('now'))
    .where(column, '=', value)
    .executeTakeFirst();
  return record && (record.expires_at ?? Number.POSITIVE_INFINITY) > record.now
    ? record
    : undefined;
}

export async function loadTable(
  store: Store,
  lookup: TableLookup,
): Promise<StoredTable | undefined> {
  const record = await loadTableRecord(store, lookup);
  if (!record) return undefined;
  let table: SharedTable | undefined;
  const open = (): SharedTable => {
    table ??= tableFrom(record);
    return table;
  };
  return { revision: record.revision, now: record.now, summary: summaryFrom(record), open };
}

/** False means that the code or the maker's key is taken. */
export async function addTable(
  { db, clock }: Store,
  table: SharedTable,
  keyHash: string | null,
): Promise<boolean> {
  const { code, seed, state } = table;
  const { numInsertedOrUpdatedRows = 0n } = await db
    .insertInto('cheat_tables')
    .values((eb) => ({
      code,
      address: addressOf(seed),
      key_hash: keyHash,
      revision: 0,
      expires_at: state ? null : eb(clock, '+', LOBBY_MS),
      seed,
      ...toColumns(table),
    }))
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows > 0n;
}

/** Writes over the table as it was read. It gives nothing if another write got there first. */
export async function saveTable(
  db: Database,
  table: SharedTable,
  over: StoredTable,
): Promise<StoredTable | undefined> {
  const revision = over.revision + 1;
  const { numUpdatedRows } = await db
    .updateTable('cheat_tables')
    .set({ revision, ...toColumns(table), ...(table.state && { expires_at: null }) })
    .where('code', '=', table.code)
    .where('revision', '=', over.revision)
    .executeTakeFirstOrThrow();
  const saved = { revision, now: over.now, summary: table, open: () => table };
  return numUpdatedRows > 0n ? saved : undefined;
}

/** Adds the next table and saves the one that points to it, or does neither. */
export function saveRematch(
  store: Store,
  [table, next]: readonly [SharedTable, SharedTable],
  over: StoredTable,
): Promise<StoredTable | undefined> {
  return store.db.transaction().execute(async (db) => {
    if (!(await addTable({ ...store, db }, next, null))) return undefined;
    const saved = await saveTable(db, table, over);
    if (!saved) await db.deleteFrom('cheat_tables').where('code', '=', next.code).execute();
    return saved;
  });
}

export async function revisionsOf(
  db: Database,
  codes: readonly string[],
): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('cheat_tables')
    .select(['code', 'revision'])
    .where('code', 'in', codes)
    .execute();
  return new Map(rows.map(({ code, revision }) => [code, revision]));
}

/** Deletes the tables that never started. */
export async function sweepTables({ db, clock }: Store): Promise<void> {
  await db.deleteFrom('cheat_tables').where('expires_at', '<=', clock).execute();
}

function toColumns(
  table: SharedTable,
): Pick<TableRecord, 'company' | 'actions'> & { touched_at: string } {
  const { code: _code, seed: _seed, state, ...summary } = table;
  return {
    company: JSON.stringify(summary),
    actions: state && formatActions(state),
    touched_at: toTimestamp(Date.now()),
  };
}

/** A table stored before a kind of rule existed was played under its default. */
function summaryFrom({ code, company }: TableRecord): TableSummary {
  return readingStored(() => {
    const { terms, ...rest }: Omit<TableSummary, 'code'> = JSON.parse(company);
    return { code, ...rest, terms: { ...terms, rules: { ...RULES_V1, ...terms.rules } } };
  });
}

export function tableFrom(record: TableRecord): SharedTable {
  const { seed, actions } = record;
  const summary = summaryFrom(record);
  const replay = (text: string): SharedTable['state'] =>
    readingStored(() => applyActions(dealFrom(seed, summary.terms.rules), text));
  return { ...summary, seed, state: actions === null ? null : replay(actions) };
}
