import type { ColumnType } from 'kysely';
import type { Seed } from '../../cards/seed.ts';
import type { Flag } from '../../shared/store/schema.ts';
import type { Rules } from '../house-rules.ts';
import type { Level } from '../levels.ts';

declare module '../../shared/store/schema.ts' {
  interface Schema {
    cheat_games: GameRecord & Timestamp;
    cheat_tables: TableRecord & Timestamp;
    cheat_reviews: { address: string; edition: string; review: string };
    cheat_scores: ScoreRecord;
    cheat_score_totals: { level: Level; total: number };
  }
}

/** When a row last changed. It is written and compared as text, and never read back. */
interface Timestamp {
  touched_at: ColumnType<unknown, string, string>;
}

/** Postgres reads this form, and SQLite sorts it among its own `current_timestamp`. */
export function toTimestamp(time: number): string {
  return new Date(time).toISOString().replace('T', ' ');
}

export interface GameRecord extends Rules {
  address: string;
  level: Level;
  seed: string;
  ranked: Flag;
  step: number;
  actions: string;
  calls: string;
  /** The step that a ranked game had reached in a backup that was restored. */
  restored_step?: number | null | undefined;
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

export interface TableRecord {
  code: string;
  address: string;
  key_hash: string | null;
  revision: number;
  /** When a table that has not started is deleted. */
  expires_at: number | null;
  seed: Seed;
  /** The `TableSummary` as JSON: the terms, who sits where, and the clock. */
  company: string;
  /** `null` until the deal. */
  actions: string | null;
}
