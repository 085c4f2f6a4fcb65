import { BEST_REPLIES } from '#best-replies';
import type { Scoring } from './match-up.ts';
import type { Sequence } from './sequence.ts';

/** The reply that wins most often against a pick. */
export function bestReply(user: Sequence, scoring: Scoring): Sequence {
  const reply = BEST_REPLIES[`${scoring} ${user}`];
  if (!reply) throw new RangeError(`The build counted no reply to ${user}.`);
  return reply;
}
