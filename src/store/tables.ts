import type { Rules } from '../cheat/house-rules.ts';
import type { Level } from '../cheat/levels.ts';

// The tables that netlify/database/migrations makes. docs/storage.md describes each column.

/** SQLite has no booleans. */
type Flag = 0 | 1;

export function toFlag(value: boolean): Flag {
  return value ? 1 : 0;
}

export interface GameRecord {
  address: string;
  level: Level;
  seed: string;
  ranked: Flag;
  step: number;
  actions: string;
  calls: string;
  seats: number;
  claims: Rules['claims'];
  ends: Rules['ends'];
}

export interface ScoreRecord {
  address: string;
  level: Level;
  name: string;
  folded_name: string;
  turns: number;
  cheats: number;
  largest_cheat: number;
  won_by_cheat: Flag;
  saved_at: number;
  hidden: Flag;
  cheats_order: number;
  largest_cheat_order: number;
  date_order: number;
}

export interface Tables {
  cheat_games: GameRecord;
  cheat_scores: ScoreRecord;
  cheat_score_totals: { level: Level; total: number };
  imports: { name: string };
}
