import type { Database } from '../../../shared/store/database.ts';
import { LEVELS, type Level } from '../../levels.ts';
import { addGames } from '../games.ts';
import { addScores } from '../scores.ts';
import { type Archive, readGame, scoreReader } from './archive.ts';

// Every write here leaves an existing row alone, so an import can be cut off and run again,
// or run by two servers at once, and never undoes a newer move or an operator's choice.

/** One page of a Blobs listing, which a request has time to store. */
const BATCH = 1000;
/** What may follow a prefix of a score's key, up to the end of its address. */
const KEY_MARKS = [...'.0123456789abcdef'];

/**
 * Scores are written before games. Once a game is stored it is never imported again, so in the
 * other order an interruption could lose its score.
 */
export async function importGames(
  db: Database,
  archive: Archive,
  addresses: readonly string[],
): Promise<void> {
  const found = await Promise.all(
    (await notPruned(db, addresses)).map(async (address) => ({
      address,
      ...(await readGame(archive, address)),
    })),
  );
  await addScores(
    db,
    found.flatMap(({ score }) => score ?? []),
  );
  await addGames(
    db,
    found.flatMap(({ address, game }) => (game ? [[address, game] as const] : [])),
  );
}

const prunedName = (address: string): string => `pruned:${address}`;

/** Format 1 is never changed, so without this note a pruned game would be imported again. */
export function notePruned(db: Database, addresses: readonly string[]): Promise<void> {
  return noteImport(db, ...addresses.map(prunedName));
}

async function notPruned(db: Database, addresses: readonly string[]): Promise<string[]> {
  if (addresses.length === 0) return [];
  const names = addresses.map(prunedName);
  const rows = await db.selectFrom('imports').select('name').where('name', 'in', names).execute();
  const pruned = new Set(rows.map((row) => row.name));
  return addresses.filter((address) => !pruned.has(prunedName(address)));
}

/** Imports all the high scores in batches, noting each, so that the next call goes on from there. */
export async function importScores(db: Database, archive: Archive, name: string): Promise<void> {
  const rows = await db
    .selectFrom('imports')
    .select('name')
    .where('name', 'like', `${name} %`)
    .execute();
  const noted = new Set(rows.map((row) => row.name.slice(name.length + 1)));
  const journal: Journal = {
    has: (entry) => noted.has(entry),
    add: (entry) => noteImport(db, `${name} ${entry}`),
  };
  for (const level of LEVELS) await importLevel(db, archive, level, journal);
  await noteImport(db, name);
}

interface Journal {
  has(entry: string): boolean;
  add(entry: string): Promise<void>;
}

/** A listing cannot be resumed in another request. So one that is too long is split by prefix. */
async function importLevel(
  db: Database,
  archive: Archive,
  level: Level,
  journal: Journal,
): Promise<void> {
  if (journal.has(`done ${level}/1.`)) return;
  const toScores = await scoreReader(archive, level);

  async function importIfFew(prefix: string): Promise<boolean> {
    if (journal.has(`split ${prefix}`)) return false;
    const keys = await archive.scores.keys(prefix, BATCH);
    if (keys.length > BATCH) await journal.add(`split ${prefix}`);
    else await addScores(db, toScores(keys));
    return keys.length <= BATCH;
  }

  async function importUnder(prefix: string): Promise<void> {
    if (journal.has(`done ${prefix}`)) return;
    if (!(await importIfFew(prefix))) {
      for (const mark of KEY_MARKS) await importUnder(prefix + mark);
    }
    await journal.add(`done ${prefix}`);
  }

  await importUnder(`${level}/1.`);
}

export async function isImported(db: Database, name: string): Promise<boolean> {
  const query = db.selectFrom('imports').select('name').where('name', '=', name);
  return (await query.executeTakeFirst()) !== undefined;
}

export async function noteImport(db: Database, ...names: string[]): Promise<void> {
  if (names.length === 0) return;
  await db
    .insertInto('imports')
    .values(names.map((name) => ({ name })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
