import type { Database } from '../../shared/store/database.ts';
import { toFlag } from '../../shared/store/schema.ts';
import { LEVELS, type Level } from '../levels.ts';
import { foldName } from '../names.ts';
import type { HighScore } from '../score.ts';
import type { ScoreRecord } from './schema.ts';

export interface StoredScore extends HighScore {
  /** The game's address. */
  readonly address: string;
  readonly hidden: boolean;
}

/** A cheat's weight in a sort column: more than any game's turns. It is stored, so never change it. */
const PER_CHEAT = 10_000;
/** Keeps a statement within both databases' limits on parameters. */
const MOST_INSERTED = 500;

/** A game earns one score, the first to arrive. Gives how many of these were new. */
export async function addScores(db: Database, scores: readonly StoredScore[]): Promise<number> {
  let added = 0;
  for (let start = 0; start < scores.length; start += MOST_INSERTED) {
    const records = scores.slice(start, start + MOST_INSERTED).map(toRecord);
    added += await db.transaction().execute((within) => insertNew(within, records));
  }
  return added;
}

async function insertNew(db: Database, records: readonly ScoreRecord[]): Promise<number> {
  const added = await db
    .insertInto('cheat_scores')
    .values(records)
    .onConflict((conflict) => conflict.doNothing())
    .returning(['level', 'hidden'])
    .execute();
  for (const level of LEVELS) {
    await changeTotal(db, level, added.filter((row) => row.level === level && !row.hidden).length);
  }
  return added.length;
}

async function changeTotal(db: Database, level: Level, change: number): Promise<void> {
  if (change === 0) return;
  await db
    .insertInto('cheat_score_totals')
    .values({ level, total: change })
    .onConflict((conflict) =>
      conflict
        .column('level')
        .doUpdateSet((eb) => ({ total: eb('cheat_score_totals.total', '+', change) })),
    )
    .execute();
}

/** Hiding deletes nothing, so saving the score again cannot bring it back. */
export async function setHidden(db: Database, score: StoredScore): Promise<void> {
  await db.transaction().execute(async (within) => {
    const { numUpdatedRows } = await within
      .updateTable('cheat_scores')
      .set({ hidden: toFlag(score.hidden) })
      .where('address', '=', score.address)
      .where('hidden', '=', toFlag(!score.hidden))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) await changeTotal(within, score.level, score.hidden ? -1 : 1);
  });
}

function toRecord(score: StoredScore): ScoreRecord {
  const { address, level, name, turns, cheats, largestCheat } = score;
  const time = Date.parse(score.date);
  return {
    address,
    level,
    name,
    folded_name: foldName(name),
    turns,
    cheats,
    largest_cheat: largestCheat,
    won_by_cheat: toFlag(score.wonByCheat),
    saved_at: time,
    hidden: toFlag(score.hidden),
    cheats_order: turns - PER_CHEAT * cheats,
    largest_cheat_order: turns - PER_CHEAT * largestCheat,
    date_order: -time,
  };
}
