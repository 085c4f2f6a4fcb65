import type { CheatGame } from './game.ts';
import { HUMAN } from './levels.ts';
import { type GameState, isCheat, type Seat } from './rules.ts';
import type { CheatStats, ScoreRow } from './schemas.ts';

/** A shorter cache would let a few readers keep Netlify’s database awake, which costs money. */
export const CACHED_SCORES_SECONDS = 600;
export const SORTS = ['turns', 'cheats', 'largestCheat'] as const;
export type ScoreSort = (typeof SORTS)[number];

export type HighScore = Omit<ScoreRow, 'permalink' | 'place'>;
export type Win = Omit<HighScore, 'name' | 'level' | 'date'>;

/** `covered` lists the turns that a computer played for a person. Those cheats do not count. */
export function cheatStatsOf(
  { turns }: GameState,
  seat: Seat,
  covered: readonly number[] = [],
): CheatStats {
  const sizes = turns
    .filter((turn, index) => turn.seat === seat && isCheat(turn) && !covered.includes(index))
    .map((turn) => turn.cards.length);
  return { cheats: sizes.length, largestCheat: Math.max(0, ...sizes) };
}

/** Only going out first in a ranked game counts; a first place given at the turn limit does not. */
export function rankedWin({ ranked, state }: CheatGame): Win | undefined {
  const index = state.turns.findIndex((turn) => turn.place === 1);
  const winning = state.turns[index];
  if (!ranked || winning?.seat !== HUMAN) return undefined;
  return { turns: index + 1, ...cheatStatsOf(state, HUMAN), wonByCheat: isCheat(winning) };
}
