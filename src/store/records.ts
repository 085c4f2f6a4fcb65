import * as v from 'valibot';
import { parseSeed } from '../cards/seed.ts';
import { type CheatGame, newGame } from '../cheat/game.ts';
import { LEVELS, type Level } from '../cheat/levels.ts';
import { formatActions, formatMove, parseActions, parseMove } from '../cheat/notation.ts';
import { reduce } from '../cheat/rules.ts';
import type { HighScore } from '../cheat/score.ts';
import { fromBase64, toBase64 } from '../util/base64.ts';

// Format 1, which every later release must read. docs/storage.md describes it.

const GameRecord = v.object({
  format: v.literal(1),
  level: v.picklist(LEVELS),
  seed: v.string(),
  ranked: v.boolean(),
  step: v.number(),
  move: v.nullable(v.string()),
  actions: v.string(),
});

export function formatGame({ level, seed, ranked, step, move, table }: CheatGame): string {
  const record: v.InferOutput<typeof GameRecord> = {
    format: 1,
    level,
    seed,
    ranked,
    step,
    move: move && formatMove(move),
    actions: formatActions(table),
  };
  return JSON.stringify(record);
}

/** Deals again and repeats the stored moves. No computer player is asked, so changing one is safe. */
export function parseGame(text: string): CheatGame {
  try {
    const { level, seed, ranked, step, move, actions } = v.parse(GameRecord, JSON.parse(text));
    const game = newGame({ level, seed: parseSeed(seed), ranked });
    const table = parseActions(actions).reduce(reduce, game.table);
    return { ...game, step, move: move === null ? null : parseMove(move), table };
  } catch (cause) {
    // Not the caller's fault, and the cause may quote hidden cards, so it must not become a refusal.
    throw new Error('A stored game cannot be read.', { cause });
  }
}

export interface StoredScore extends HighScore {
  /** The game's address. */
  readonly address: string;
}

const SCORE_KEY = /^([a-z]+)\/1\.(\d+)\.(\d+)\.(\d)\.([01])\.(\d+)\.([0-9a-f]{32})\.([\w-]+)$/;

/** A score's key is the whole row, so that listing the keys reads the table. */
export function formatScoreKey(score: StoredScore): string {
  const { level, turns, cheats, largestCheat, wonByCheat, date, address, name } = score;
  const numbers = [turns, cheats, largestCheat, Number(wonByCheat), Date.parse(date)];
  return `${level}/1.${numbers.join('.')}.${address}.${toBase64(name)}`;
}

export function parseScoreKey(key: string): StoredScore | undefined {
  const [, level, turns, cheats, largest, byCheat, time, address, name] = SCORE_KEY.exec(key) ?? [];
  if (!address || !name) return undefined;
  return {
    name: fromBase64(name),
    level: level as Level,
    turns: Number(turns),
    cheats: Number(cheats),
    largestCheat: Number(largest),
    wonByCheat: byCheat === '1',
    date: new Date(Number(time)).toISOString(),
    address,
  };
}
