import type { Sequence } from '../../colours/sequence.ts';
import type { Database } from '../../shared/store/database.ts';
import type { Store } from '../../shared/store/storage.ts';
import type { HashedToken } from '../../shared/tokens.ts';
import { MOST_PUPILS } from '../lesson.ts';
import { nickname } from '../names.ts';
import { NO_GAMES } from '../outcomes.ts';
import type { Pupil, Roster } from '../schemas.ts';
import { changeClass, withClassLocked } from './classes.ts';
import { addToResults } from './games.ts';

export type Admission =
  | { readonly isNew: boolean; readonly salt: string }
  | { readonly refused: 'closed' | 'locked' | 'full' };

const NO_TALLY: Pupil['tally'] = { 'you-first': NO_GAMES, 'you-second': NO_GAMES };

/** A key that has joined before gets its place back, even once the class is shut. */
export function admitPupil(
  store: Store,
  code: string,
  credential: HashedToken,
  computer: Sequence,
): Promise<Admission | undefined> {
  return withClassLocked(
    store,
    code,
    async (within, { stage, locked, pupils, joined }): Promise<Admission> => {
      const known = await within
        .selectFrom('class_pupils')
        .select('salt')
        .where('code', '=', code)
        .where('key_hash', '=', credential.key_hash)
        .executeTakeFirst();
      if (known) return { isNew: false, salt: known.salt };
      if (stage === 'closed') return { refused: 'closed' };
      if (locked) return { refused: 'locked' };
      if (pupils >= MOST_PUPILS) return { refused: 'full' };

      const pupil = { code, number: joined + 1, name: nickname(code, joined), played: 0, computer };
      await within
        .insertInto('class_pupils')
        .values({ ...pupil, tally: JSON.stringify(NO_TALLY), ...credential })
        .execute();
      await changeClass(within, code, { pupils: pupils + 1, joined: joined + 1 });
      return { isNew: true, salt: credential.salt };
    },
  );
}

export function listPupils(db: Database, code: string): Promise<Roster['pupils']> {
  return db
    .selectFrom('class_pupils')
    .select(['number', 'name', 'played'])
    .where('code', '=', code)
    .orderBy('number')
    .execute();
}

/** Deletes a pupil, and takes their games out of the class's results. */
export async function removePupil(store: Store, code: string, number: number): Promise<void> {
  await withClassLocked(store, code, async (within, { pupils }) => {
    const { numDeletedRows } = await within
      .deleteFrom('class_pupils')
      .where('code', '=', code)
      .where('number', '=', number)
      .executeTakeFirstOrThrow();
    if (numDeletedRows === 0n) return;
    const games = await within
      .deleteFrom('class_games')
      .where('code', '=', code)
      .where('pupil', '=', number)
      .returningAll()
      .execute();
    await addToResults(within, games, -1);
    await within
      .deleteFrom('class_results')
      .where('code', '=', code)
      .where((eb) => eb.and({ wins: 0, losses: 0, draws: 0 }))
      .execute();
    await changeClass(within, code, { pupils: pupils - 1 });
  });
}
