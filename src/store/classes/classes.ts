import { KEPT_MS } from '../../classes/lesson.ts';
import type { Pupil, Result } from '../../classes/schemas.ts';
import type { Sequence } from '../../colours/sequence.ts';
import type { Database } from '../database.ts';
import type { ClassRecord } from '../schema.ts';
import type { Store } from '../storage.ts';

export interface StoredPupil extends Omit<Pupil, 'computer'> {
  readonly number: number;
  readonly computer: Sequence;
}

/** A class as one token sees it. */
export interface StoredClass extends ClassRecord {
  readonly results: readonly Result[];
  readonly pupil: StoredPupil | undefined;
}

interface Lookup {
  readonly code: string;
  readonly now: number;
  readonly tokenHash?: string | undefined;
  /** At this version the results are left out, because the caller has them. */
  readonly after?: number | undefined;
}

/** One query, which reads no game. A class past its time is not found, swept or not. */
export async function loadClass(
  db: Database,
  { code, now, tokenHash = '', after = -1 }: Lookup,
): Promise<StoredClass | undefined> {
  const rows = await db
    .selectFrom('classes as c')
    .leftJoin('class_pupils as p', (join) =>
      join.on('p.token_hash', '=', tokenHash).onRef('p.code', '=', 'c.code'),
    )
    .leftJoin('class_results as r', (join) =>
      join.onRef('r.code', '=', 'c.code').on('c.version', '!=', after),
    )
    .selectAll('c')
    .select(['p.number', 'p.name', 'p.played', 'p.computer', 'p.tally'])
    .select(['r.stage as round', 'r.user_pick', 'r.computer_pick', 'r.wins', 'r.losses', 'r.draws'])
    .where('c.code', '=', code)
    .where('c.made_at', '>', now - KEPT_MS)
    .orderBy('round')
    .orderBy('r.user_pick')
    .orderBy('r.computer_pick')
    .execute();
  const [first] = rows;
  if (!first) return undefined;

  const { number, name, played, computer, tally } = first;
  const results = rows.flatMap(({ round, user_pick, computer_pick, wins, losses, draws }) =>
    round && user_pick && computer_pick
      ? {
          stage: round,
          user: user_pick,
          computer: computer_pick,
          outcomes: { user: wins ?? 0, computer: losses ?? 0, draw: draws ?? 0 },
        }
      : [],
  );
  const isPupil =
    number !== null && name !== null && played !== null && computer !== null && tally !== null;
  return {
    ...first,
    results,
    pupil: isPupil ? { number, name, played, computer, tally: JSON.parse(tally) } : undefined,
  };
}

/** Gives the class that has this record's key: the new one, or one made before. None means that the code was taken. */
export async function addClass(
  db: Database,
  record: ClassRecord,
): Promise<ClassRecord | undefined> {
  await db
    .insertInto('classes')
    .values(record)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return db
    .selectFrom('classes')
    .selectAll()
    .where('key_hash', '=', record.key_hash)
    .executeTakeFirst();
}

type Changes = Partial<Pick<ClassRecord, 'stage' | 'step' | 'locked' | 'pupils' | 'joined'>>;

/** Every change moves the version on, which is how a poll knows of it. */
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

export async function deleteClass(store: Store, code: string): Promise<void> {
  await withClassLocked(store, code, async (within) => {
    for (const table of ['class_games', 'class_results', 'class_pupils', 'classes'] as const) {
      await within.deleteFrom(table).where('code', '=', code).execute();
    }
  });
}

/** A day's classes for a busy site, and few enough for a scheduled function's 30 seconds. */
const MOST_SWEPT = 500;

/** Deletes classes past their time, oldest first and each by itself, so that a sweep that is cut off keeps its work. */
export async function sweepClasses(store: Store, now: number, most = MOST_SWEPT): Promise<number> {
  const old = await store.db
    .selectFrom('classes')
    .select('code')
    .where('made_at', '<=', now - KEPT_MS)
    .orderBy('made_at')
    .limit(most)
    .execute();
  for (const { code } of old) await deleteClass(store, code);
  return old.length;
}
