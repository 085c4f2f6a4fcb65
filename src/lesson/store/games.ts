import type { Seed } from '../../cards/seed.ts';
import type { Game } from '../../colours/game.ts';
import type { Outcome } from '../../colours/match-up.ts';
import { outcomeOf } from '../../colours/score.ts';
import type { Sequence } from '../../colours/sequence.ts';
import type { Database } from '../../shared/store/database.ts';
import type { Store } from '../../shared/store/storage.ts';
import type { Round } from '../lesson.ts';
import { countOutcomes, sumOutcomes } from '../outcomes.ts';
import type { StoredPupil } from './classes.ts';
import type { ClassGameRecord } from './schema.ts';

/** The games of one request. */
export interface Batch {
  readonly code: string;
  readonly round: Round;
  /** The pupil's row as it was when the games were dealt. */
  readonly pupil: StoredPupil;
  readonly games: readonly (Game & { readonly seed: Seed })[];
  /** The computer's next pick, for the pupil to answer in `you-second`. */
  readonly computer: Sequence;
}

/** False means that the stage or the pupil had moved on, and nothing was stored. */
export function saveBatch(
  store: Store,
  { code, round, pupil, games, computer }: Batch,
): Promise<boolean> {
  const tally = JSON.stringify({
    ...pupil.tally,
    [round]: sumOutcomes([pupil.tally[round], countOutcomes(games)]),
  });
  const records = games.map((game, index) => ({
    code,
    pupil: pupil.number,
    number: pupil.played + index + 1,
    batch: pupil.played,
    stage: round,
    user_pick: game.user,
    computer_pick: game.computer,
    seed: game.seed,
    user_score: game.score.user,
    computer_score: game.score.computer,
  }));

  return store
    .queued(code)
    .transaction()
    .execute(async (within) => {
      // The class's row is taken first, as in every other change to it, so that none can deadlock.
      const inRound = await within
        .updateTable('classes')
        .set((eb) => ({ version: eb('version', '+', 1) }))
        .where((eb) => eb.and({ code, stage: round }))
        .executeTakeFirstOrThrow();
      if (inRound.numUpdatedRows === 0n) return false;
      const inStep = await within
        .updateTable('class_pupils')
        .set({ played: pupil.played + games.length, tally, computer })
        .where((eb) => eb.and({ code, number: pupil.number, played: pupil.played }))
        .executeTakeFirstOrThrow();
      if (inStep.numUpdatedRows === 0n) return false;
      await within.insertInto('class_games').values(records).execute();
      await addToResults(within, records, 1);
      return true;
    });
}

export function outcomeIn({ user_score, computer_score }: ListedGame): Outcome {
  return outcomeOf({ user: user_score, computer: computer_score });
}

/** With a `sign` of -1 it takes the games away. */
export async function addToResults(
  db: Database,
  games: readonly ClassGameRecord[],
  sign: 1 | -1,
): Promise<void> {
  const groups = new Map<string, ClassGameRecord[]>();
  for (const game of games) {
    const key = `${game.stage} ${game.user_pick} ${game.computer_pick}`;
    groups.set(key, [...(groups.get(key) ?? []), game]);
  }
  const rows = [...groups.values()].flatMap((group) => {
    const { user, computer, draw } = countOutcomes(
      group.map((game) => ({ outcome: outcomeIn(game) })),
    );
    const counts = { wins: sign * user, losses: sign * computer, draws: sign * draw };
    return group.slice(0, 1).map(({ code, stage, user_pick, computer_pick }) => ({
      code,
      stage,
      user_pick,
      computer_pick,
      ...counts,
    }));
  });
  if (rows.length === 0) return;
  await db
    .insertInto('class_results')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['code', 'stage', 'user_pick', 'computer_pick']).doUpdateSet((eb) => ({
        wins: eb('class_results.wins', '+', eb.ref('excluded.wins')),
        losses: eb('class_results.losses', '+', eb.ref('excluded.losses')),
        draws: eb('class_results.draws', '+', eb.ref('excluded.draws')),
      })),
    )
    .execute();
}

export function loadBatch(
  db: Database,
  code: string,
  pupil: number,
  batch: number,
): Promise<ClassGameRecord[]> {
  return db
    .selectFrom('class_games')
    .selectAll()
    .where((eb) => eb.and({ code, pupil, batch }))
    .orderBy('number')
    .execute();
}

const LISTED = [
  'stage',
  'user_pick',
  'computer_pick',
  'seed',
  'user_score',
  'computer_score',
] as const;
export type ListedGame = Pick<ClassGameRecord, (typeof LISTED)[number]>;

export function listGames(db: Database, code: string, pupil: number): Promise<ListedGame[]> {
  return db
    .selectFrom('class_games')
    .select(LISTED)
    .where((eb) => eb.and({ code, pupil }))
    .orderBy('number')
    .execute();
}
