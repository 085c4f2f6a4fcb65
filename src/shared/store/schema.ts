import type { ColumnType } from 'kysely';
import type { Seed } from '../../cards/seed.ts';
import type { Rules } from '../../cheat/house-rules.ts';
import type { Level } from '../../cheat/levels.ts';
import type { Scoring } from '../../colours/match-up.ts';
import type { Sequence } from '../../colours/sequence.ts';
import type { Round, Stage } from '../../lesson/lesson.ts';
import type { Vote } from '../../lesson/opinions.ts';
import type { HashedToken } from '../tokens.ts';

// The tables that netlify/database/migrations makes. docs/storage.md describes each column.

/** SQLite has no booleans. */
type Flag = 0 | 1;

export function toFlag(value: boolean): Flag {
  return value ? 1 : 0;
}

/** Written and compared as text, and never read. */
interface Touched {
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

export interface ClassRecord extends HashedToken {
  code: string;
  title: string;
  scoring: Scoring;
  stage: Stage;
  step: number;
  locked: Flag;
  version: number;
  pupils: number;
  joined: number;
  made_at: number;
}

interface PupilRecord extends HashedToken {
  code: string;
  number: number;
  name: string;
  played: number;
  computer: Sequence;
  /** JSON: the outcomes of each round. */
  tally: string;
  vote: Vote | null;
  prediction: Sequence | null;
}

interface ClassMatchUp {
  code: string;
  stage: Round;
  user_pick: Sequence;
  computer_pick: Sequence;
}

export interface ClassGameRecord extends ClassMatchUp {
  pupil: number;
  number: number;
  /** The `played` of the request that dealt it. */
  batch: number;
  seed: Seed;
  user_score: number;
  computer_score: number;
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

export interface Schema {
  classes: ClassRecord;
  class_pupils: PupilRecord;
  class_games: ClassGameRecord;
  class_results: ClassMatchUp & { wins: number; losses: number; draws: number };
  cheat_games: GameRecord & Touched;
  cheat_tables: TableRecord & Touched;
  cheat_reviews: { address: string; edition: string; review: string };
  cheat_scores: ScoreRecord;
  cheat_score_totals: { level: Level; total: number };
  imports: { name: string };
}
