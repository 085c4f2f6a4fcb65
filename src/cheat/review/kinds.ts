import { keysOf } from '../../shared/lists.ts';

// The kinds of reason that a review gives. A kind is here only if its advice does better when it is
// played out, which `npm run tournament -- 3000 advice` checks.

/** Multipliers for each kind's estimated cost, measured by playing its advice out. */
export const COST_SCALES = {
  'provable-lie': 1.4,
  'last-play': 1.7,
  'likely-lie': 2.2,
  'free-lead': 0.6,
  'rash-call': 0.8,
  'going-out': 1,
  'last-bluff': 0.8,
  'exposed-bluff': 0.27,
  'kept-back': 1,
  'blocks-next': 1.4,
} as const;

export const MISTAKE_KINDS = keysOf(COST_SCALES);

/**
 * A reason names no player, because anyone may read any seat's review. Each number in it is a count
 * of cards that the replay shows, or is called an estimate.
 */
export interface Reason {
  readonly kind: keyof typeof COST_SCALES;
  readonly reason: string;
}
