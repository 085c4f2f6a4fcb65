import type { Printout } from '../../colours/reading/printout.ts';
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
  /** The number of games in which it failed. */
  readonly failed: number;
  readonly slip?: SlipName;
  readonly message: string;
}

/** The message of a check that cannot be judged until another passes. */
export const NOT_JUDGED = 'This cannot be judged until the other checks pass.';

export function verdictOf(checks: readonly Check[]): Verdict {
  if (checks.some(({ result }) => result === 'fail')) return 'wrong';
  return checks.every(({ result }) => result === 'pass') ? 'right' : 'unsure';
}

/** One output of a program. `given` is the pick it was given, and is known only if we ran it. */
export interface Sample {
  readonly printout: Printout;
  readonly given?: Sequence;
  /** When the run began and ended, in milliseconds on any one clock. */
  readonly time?: readonly [start: number, end: number];
}

export interface CheckFailure extends Omit<Finding, 'code' | 'evidence' | 'expected'> {
  readonly sample: Sample;
}

/** The result of one check. With no failures and no doubt, the check passes. */
export interface Judgement {
  readonly failures?: readonly CheckFailure[];
  readonly doubt?: string;
}
