import { seededDeck } from '../../cards/shuffle.ts';
import { formatActions, repeatActions } from '../../cheat/notation.ts';
import { dealHands } from '../../cheat/rules.ts';
import type { SharedTable, TableSummary } from '../../cheat/tables/table.ts';
import { LOBBY_MS } from '../../cheat/tables/terms.ts';
import type { Database } from '../database.ts';
import { addressOf, readingStored } from '../games.ts';
import type { TableRecord } from '../schema.ts';

/** A table as it was read or written. Only `open` replays the game. */
export interface StoredTable {
  /** Counts the writes, passes included. */
  readonly revision: number;
  readonly summary: TableSummary;
  open(): SharedTable;
}

type Lookup = readonly [column: 'code' | 'address' | 'key_hash', value: string];

/** One query. A table past its time is not found, swept or not. */
export async function loadTable(
  db: Database,
  [column, value]: Lookup,
  now: number,
): Promise<StoredTable | undefined> {
  const record = await db
    .selectFrom('cheat_tables')
    .selectAll()
    .where(column, '=', value)
    .executeTakeFirst();
  return record && (record.expires_at ?? Number.POSITIVE_INFINITY) > now
    ? fromRecord(record)
    : undefined;
}

/** False means that the code or the maker's key is taken. */
export async function addTable(
  db: Database,
  table: SharedTable,
  keyHash: string | null,
  now: number,
): Promise<boolean> {
  const { code, seed, state } = table;
  const { numInsertedOrUpdatedRows = 0n } = await db
    .insertInto('cheat_tables')
    .values({
      code,
      address: addressOf(seed),
      key_hash: keyHash,
      revision: 0,
      expires_at: state ? null : now + LOBBY_MS,
      seed,
      ...toColumns(table),
    })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows > 0n;
}

/** Writes over a revision. It gives nothing if another write got there first. */
export async function saveTable(
  db: Database,
  table: SharedTable,
  over: number,
): Promise<StoredTable | undefined> {
  const revision = over + 1;
  const { numUpdatedRows } = await db
    .updateTable('cheat_tables')
    .set({ revision, ...toColumns(table), ...(table.state && { expires_at: null }) })
    .where('code', '=', table.code)
    .where('revision', '=', over)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n ? { revision, summary: table, open: () => table } : undefined;
}

/** Adds the next table and saves the one that points to it, or does neither. */
export function saveRematch(
  db: Database,
  [table, next]: readonly [SharedTable, SharedTable],
  over: number,
  now: number,
): Promise<StoredTable | undefined> {
  return db.transaction().execute(async (within) => {
    if (!(await addTable(within, next, null, now))) return undefined;
    const saved = await saveTable(within, table, over);
    if (!saved) await within.deleteFrom('cheat_tables').where('code', '=', next.code).execute();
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
export async function sweepTables(db: Database, now: number): Promise<void> {
  await db.deleteFrom('cheat_tables').where('expires_at', '<=', now).execute();
}

function toColumns(table: SharedTable): Pick<TableRecord, 'company' | 'actions'> {
  const { code: _code, seed: _seed, state, ...summary } = table;
  return { company: JSON.stringify(summary), actions: state && formatActions(state) };
}

function fromRecord({ code, revision, seed, actions, ...record }: TableRecord): StoredTable {
  const summary: TableSummary = { code, ...readingStored(() => JSON.parse(record.company)) };
  const replay = (text: string): SharedTable['state'] =>
    readingStored(() => repeatActions(dealHands(seededDeck(seed), summary.terms.rules), text));
  return {
    revision,
    summary,
    open: () => ({ ...summary, seed, state: actions === null ? null : replay(actions) }),
  };
}
