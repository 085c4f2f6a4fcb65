import { parseSeed } from '../../cards/seed.ts';
import { hexDigest } from '../../shared/digest.ts';
import type { Database } from '../../shared/store/database.ts';
import { toFlag } from '../../shared/store/schema.ts';
import { type CheatGame, newGame } from '../game.ts';
import { RULES_V1 } from '../house-rules.ts';
import { applyActions, formatActions } from '../notation.ts';
import { isOver } from '../rules.ts';
import { type GameRecord, toTimestamp } from './schema.ts';

/** The form of a game's id, and of its address. */
export const TOKEN = /^[0-9a-f]{32}$/;

/** Where a game is stored and replayed. It is public, and does not give away the id that can move. */
export function addressOf(id: string): string {
  return hexDigest(`cheat-address:${id}`, 32);
}

/** A game that is there already stays as it is. */
export async function addGames(
  db: Database,
  games: readonly (readonly [address: string, game: CheatGame])[],
): Promise<void> {
  if (games.length === 0) return;
  const touched_at = toTimestamp(Date.now());
  await db
    .insertInto('cheat_games')
    .values(games.map(([address, game]) => ({ address, ...toRecord(game), touched_at })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Stores a game one step on. False means that another move got there first. */
export async function saveStep(db: Database, address: string, game: CheatGame): Promise<boolean> {
  const { step, actions, calls } = toRecord(game);
  const { numUpdatedRows } = await db
    .updateTable('cheat_games')
    .set({ step, actions, calls, touched_at: toTimestamp(Date.now()) })
    .where('address', '=', address)
    .where('step', '=', step - 1)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/**
 * A game that was live in a backup may have ended since, and shown its seed. Noting each step lets
 * `fromRecord` unrank those games, with no need to replay every game here.
 */
export async function noteRestoredSteps(db: Database): Promise<void> {
  await db
    .updateTable('cheat_games')
    .set((eb) => ({ restored_step: eb.ref('step') }))
    .where('ranked', '=', 1)
    .where('restored_step', 'is', null)
    .execute();
}

export function loadGameRecord(db: Database, address: string): Promise<GameRecord | undefined> {
  return db.selectFrom('cheat_games').selectAll().where('address', '=', address).executeTakeFirst();
}

type GameColumns = Omit<GameRecord, 'address'>;

export function toRecord({ level, seed, ranked, step, calls, state }: CheatGame): GameColumns {
  const actions = formatActions(state);
  return {
    level,
    seed,
    ranked: toFlag(ranked),
    step,
    actions,
    calls: calls.join(' '),
    ...state.rules,
  };
}

/** Deals again and repeats the stored moves. No computer player is asked, so changing one is safe. */
export function fromRecord(record: GameColumns): CheatGame {
  const { level, seed, step, actions, calls, restored_step = null } = record;
  // A dry run reads a database that has not been migrated, and may lack a rule's column.
  const { seats, packs, claims, ends } = { ...RULES_V1, ...record };
  const rules = { seats, packs, claims, ends };
  return readingStored(() => {
    const game = newGame({ level, seed: parseSeed(seed), ranked: false, rules });
    const state = applyActions(game.state, actions);
    const wasLiveInBackup = restored_step !== null && (step > restored_step || !isOver(state));
    const ranked = record.ranked === 1 && !wasLiveInBackup;
    return { ...game, ranked, step, calls: calls.split(' ').filter(Boolean).map(Number), state };
  });
}

/** A damaged record is not the caller's fault, and its error may quote hidden cards, so it must not become a refusal. */
export function readingStored<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new Error('A stored game cannot be read.', { cause });
  }
}
