import { sql } from 'kysely';
import { type Database, openDatabase, type Pool } from './database.ts';
import { Deadline } from './deadline.ts';
import { toStorageFailure } from './failures.ts';
import { SET_UP_MS } from './storage.ts';

/** `unmarked` is a new database, or one that only an earlier release has used. */
type Provenance = 'in-use' | 'restored' | 'unmarked';

/**
 * Takes a migrated database into use. `onRestore` runs once after each restore, on one server.
 * It writes nothing if the database is in use already.
 */
export async function takeIntoUse(
  pool: Pool,
  onRestore: (db: Database) => Promise<void>,
): Promise<void> {
  const db = openDatabase({ ...pool, begin: pool.beginMigration }, new Deadline(SET_UP_MS));
  const provenance = await provenanceOf(pool, db);
  if (provenance === 'in-use') return;
  // Left unmarked, it is scrubbed at the next start. A restore cannot wait for that.
  if (!(await tryScrub(pool)) && provenance === 'unmarked') return;
  await db.transaction().execute(async (within) => {
    if ((await provenanceOf(pool, within)) === 'restored') await onRestore(within);
    await sql.raw(pool.markInUse).execute(within);
  });
}

async function provenanceOf(pool: Pool, db: Database): Promise<Provenance> {
  const { rows } = await sql.raw<{ provenance: Provenance }>(pool.findProvenance).execute(db);
  return rows[0]?.provenance ?? 'unmarked';
}

/** Earlier releases left deleted text in the file. A nearly full disk must not stop the server. */
async function tryScrub(pool: Pool): Promise<boolean> {
  try {
    await pool.scrub();
    return true;
  } catch (error) {
    const { message } = toStorageFailure(error);
    console.error(`Could not clear old, deleted text from the database’s file (${message}).`);
    return false;
  }
}
