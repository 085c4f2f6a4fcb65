import { seededDeck } from '../../cards/shuffle.ts';
import { formatActions, repeatActions } from '../../cheat/notation.ts';
import { dealTable } from '../../cheat/rules.ts';
import type { Company, Party } from '../../cheat/tables/table.ts';
import { LOBBY_MS } from '../../cheat/tables/terms.ts';
import type { Database } from '../database.ts';
import { addressOf, readingStored } from '../games.ts';
import type { PartyRecord } from '../schema.ts';

/** A party as it was read or written. Only `open` replays the game. */
export interface StoredParty {
  /** Counts the writes, passes included. */
  readonly revision: number;
  readonly company: Company;
  open(): Party;
}

type Lookup = readonly [column: 'code' | 'address' | 'key_hash', value: string];

/** One query. A table past its time is not found, swept or not. */
export async function loadParty(
  db: Database,
  [column, value]: Lookup,
  now: number,
): Promise<StoredParty | undefined> {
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
export async function addParty(
  db: Database,
  party: Party,
  keyHash: string | null,
  now: number,
): Promise<boolean> {
  const { code, seed, table } = party;
  const { numInsertedOrUpdatedRows = 0n } = await db
    .insertInto('cheat_tables')
    .values({
      code,
      address: addressOf(seed),
      key_hash: keyHash,
      revision: 0,
      expires_at: table ? null : now + LOBBY_MS,
      seed,
      ...toColumns(party),
    })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows > 0n;
}

/** Writes over a revision. It gives nothing if another write got there first. */
export async function saveParty(
  db: Database,
  party: Party,
  over: number,
): Promise<StoredParty | undefined> {
  const revision = over + 1;
  const { numUpdatedRows } = await db
    .updateTable('cheat_tables')
    .set({ revision, ...toColumns(party), ...(party.table && { expires_at: null }) })
    .where('code', '=', party.code)
    .where('revision', '=', over)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n ? { revision, company: party, open: () => party } : undefined;
}

/** Adds the next table and saves the one that points to it, or does neither. */
export function saveRematch(
  db: Database,
  [party, next]: readonly [Party, Party],
  over: number,
  now: number,
): Promise<StoredParty | undefined> {
  return db.transaction().execute(async (within) => {
    if (!(await addParty(within, next, null, now))) return undefined;
    const saved = await saveParty(within, party, over);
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
export async function sweepParties(db: Database, now: number): Promise<void> {
  await db.deleteFrom('cheat_tables').where('expires_at', '<=', now).execute();
}

function toColumns(party: Party): Pick<PartyRecord, 'company' | 'actions'> {
  const { code: _code, seed: _seed, table, ...company } = party;
  return { company: JSON.stringify(company), actions: table && formatActions(table) };
}

function fromRecord({ code, revision, seed, actions, ...record }: PartyRecord): StoredParty {
  const company: Company = { code, ...readingStored(() => JSON.parse(record.company)) };
  const replay = (text: string): Party['table'] =>
    readingStored(() => repeatActions(dealTable(seededDeck(seed), company.terms.rules), text));
  return {
    revision,
    company,
    open: () => ({ ...company, seed, table: actions === null ? null : replay(actions) }),
  };
}
