import type { Seed } from '../../cards/seed.ts';
import type { Scoring } from '../../colours/match-up.ts';
import type { Sequence } from '../../colours/sequence.ts';
import type { Flag } from '../../shared/store/schema.ts';
import type { HashedToken } from '../../shared/tokens.ts';
import type { LessonStage, Round } from '../lesson.ts';
import type { StoredPrediction, Vote } from '../opinions.ts';

declare module '../../shared/store/schema.ts' {
  interface Schema {
    classes: ClassRecord;
    class_pupils: PupilRecord;
    class_games: ClassGameRecord;
    class_results: ClassMatchUp & { wins: number; losses: number; draws: number };
  }
}

export interface ClassRecord extends HashedToken {
  code: string;
  title: string;
  scoring: Scoring;
  stage: LessonStage;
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
  prediction: StoredPrediction;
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
