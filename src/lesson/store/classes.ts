import type { Sequence } from '../../colours/sequence.ts';
import { KEPT_MS } from '../../shared/codes.ts';
import type { Database } from '../../shared/store/database.ts';
import type { Store } from '../../shared/store/storage.ts';
import type { StoredPrediction } from '../opinions.ts';
import type { MatchUpResult, Pupil } from '../schemas.ts';
import type { ClassRecord } from './schema.ts';

export interface StoredPupil extends Omit<Pupil, 'computer' | 'prediction' | 'mayPredict'> {
  readonly number: number;
  readonly prediction: StoredPrediction;
  readonly computer: Sequence;
}

/** A class, with the pupil whose token was sent, if there is one. */
export interface StoredClass extends Omit<ClassRecord, 'joined' | 'salt' | 'key_hash'> {
  readonly pupil: StoredPupil | undefined;
}

interface Lookup {
  readonly code: string;
  readonly now: number;
  readonly tokenHash?: string | undefined;
}

/** Reads one row. An expired class is not found, even before the sweep deletes it. */
export async function loadClass(
  db: Database,
  { code, now, tokenHash = '' }: Lookup,
): Promise<StoredClass | undefined> {
  const row = await db
    .selectFrom('classes as c')
    .leftJoin('class_pupils as p', (join) =>
      join.on('p.token_hash', '=', tokenHash).onRef('p.code', '=', 'c.code'),
    )
    .select(['title', 'scoring', 'stage', 'step', 'locked', 'version', 'pupils', 'made_at'])
    .select(['c.token_hash', 'number', 'name', 'played', 'computer', 'tally'])
    .select(['vote', 'prediction'])
    .where('c.code', '=', code)
    .where('made_at', '>', now - KEPT_MS)
    .executeTakeFirst();
  if (!row) return undefined;

  const { number, name, played, computer, tally, vote, prediction, ...found } = row;
  const isPupil =
    number !== null && name !== null && played !== null && computer !== null && tally !== null;
  const pupil = isPupil
    ? { number, name, played, computer, tally: JSON.parse(tally), vote, prediction }
    : undefined;
  return { ...found, code, pupil };
}

/** Reads the stored totals, so it is quick however many games were played. */
export async function loadResults(db: Database, code: string): Promise<MatchUpResult[]> {
  const rows = await db
    .selectFrom('class_results')
    .select(['stage', 'user_pick', 'computer_pick', 'wins', 'losses', 'draws'])
    .where('code', '=', code)
    .orderBy('stage')
    .orderBy('user_pick')
    .orderBy('computer_pick')
    .execute();
  return rows.map(({ stage, user_pick, computer_pick, wins, losses, draws }) => ({
    stage,
    user: user_pick,
    computer: computer_pick,
    outcomes: { user: wins, computer: losses, draw: draws },
  }));
}

/**
 * Gives the class that has this record's key: the new one, or one made before. None means try again:
 * the code was taken, or the key was still held by an expired class, which is now deleted.
 */
export async function addClass(
  store: Store,
  record: ClassRecord,
): Promise<ClassRecord | undefined> {
  await store.db
    .insertInto('classes')
    .values(record)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const holder = await store.db
    .selectFrom('classes')
    .selectAll()
    .where('key_hash', '=', record.key_hash)
    .executeTakeFirst();
  if (!holder || holder.made_at > record.made_at - KEPT_MS) return holder;
  await deleteClass(store, holder.code);
  return undefined;
}

type Changes = Partial<Pick<ClassRecord, 'stage' | 'step' | 'locked' | 'pupils' | 'joined'>>;

/** Each change raises the class's version, so that polls notice. */
export async function changeClass(db: Database, code: string, changes: Changes): Promise<void> {
  await db
    .updateTable('classes')
    .set(changes)
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('code', '=', code)
    .execute();
}

/** Runs `work` while nothing else can change the class. It gives `undefined` if the class is gone. */
export function withClassLocked<T>(
  store: Store,
  code: string,
  work: (db: Database, locked: ClassRecord) => Promise<T>,
): Promise<T | undefined> {
  return store
    .queued(code)
    .transaction()
    .execute(async (within) => {
      // A write that changes nothing is the one lock that both databases take alike.
      const locked = await within
        .updateTable('classes')
        .set({ code })
        .where('code', '=', code)
        .returningAll()
        .executeTakeFirst();
      return locked && work(within, locked);
    });
}

/** Deletes a class, and clears its title from the database's files. */
export async function deleteClass(store: Store, code: string): Promise<void> {
  await deleteRows(store, code);
  // The class is gone either way, and the next sweep scrubs again and logs any failure.
  await store.scrub('classes').catch(() => undefined);
}

async function deleteRows(store: Store, code: string): Promise<void> {
  await withClassLocked(store, code, async (within) => {
    for (const table of ['class_games', 'class_results', 'class_pupils', 'classes'] as const) {
      await within.deleteFrom(table).where('code', '=', code).execute();
    }
  });
}

/** The most that one sweep deletes: about a week's classes on a busy site. */
const MOST_SWEPT = 3500;

/** Deletes classes past their time, oldest first and each by itself, so that a sweep that is cut off keeps its work. */
export async function sweepClasses(store: Store, now: number, most = MOST_SWEPT): Promise<number> {
  const old = await store.db
    .selectFrom('classes')
    .select('code')
    .where('made_at', '<=', now - KEPT_MS)
    .orderBy('made_at')
    .limit(most)
    .execute();
  for (const { code } of old) await deleteRows(store, code);
  await store.scrub('classes');
  return old.length;
}
