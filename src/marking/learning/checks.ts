import type { Script } from '../../colours/reading/script.ts';
import type { Sequence } from '../../colours/sequence.ts';
import type { Finding, Verdict } from '../faults.ts';
import { FAULT_CODES } from '../faults.ts';
import type { SlipName } from '../slips.ts';

export const CHECK_CODES = [
  'runs',
  'obeys',
  ...FAULT_CODES,
  'shuffle',
  'forbidden',
  'again',
] as const;
export type CheckCode = (typeof CHECK_CODES)[number];

/** One thing that a program is marked on, over all its games. */
export interface Check {
  readonly code: CheckCode;
  readonly result: 'pass' | 'fail' | 'unsure';
  /** In how many games. */
  readonly failed: number;
  readonly slip?: SlipName;
  readonly message: string;
}

/** The message of a check that rests on another. */
export const WAITING = 'This cannot be judged until the other checks pass.';

export function verdictOf(checks: readonly Check[]): Verdict {
  if (checks.some(({ result }) => result === 'fail')) return 'wrong';
  return checks.every(({ result }) => result === 'pass') ? 'right' : 'unsure';
}

/** One output of a program. Only a runner knows the pick that it gave, and when. */
export interface Sample {
  readonly script: Script;
  readonly given?: Sequence;
  /** When the run began and ended, in milliseconds on any one clock. */
  readonly time?: readonly [start: number, end: number];
}

export interface Failure extends Omit<Finding, 'code' | 'evidence' | 'truth'> {
  readonly sample: Sample;
  /** The user's pick as it was played, if that is not the one given. */
  readonly played?: Sequence;
}

/** What the games show about one check: where it failed, or why that cannot be told, or neither. */
export interface Judgement {
  readonly failures?: readonly Failure[];
  readonly doubt?: string;
}
