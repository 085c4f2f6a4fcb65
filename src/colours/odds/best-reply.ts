import { BEST_REPLIES } from '#best-replies';
import { BadInput } from '../../shared/bad-input.ts';
import type { Opponent, Scoring } from '../match-up.ts';
import { allSequences, type Sequence } from '../sequence.ts';

export function bestReply(user: Sequence, scoring: Scoring): Sequence {
  const reply =
    BEST_REPLIES[`${scoring} ${user.length}`]?.[allSequences(user.length).indexOf(user)];
  if (!reply) throw new RangeError(`The build counted no reply to ${user}.`);
  return reply;
}

/** Resolves an opponent to the one sequence that exact odds need. */
export function namedReply(user: Sequence, opponent: Opponent, scoring: Scoring): Sequence {
  if (opponent === 'random') {
    throw new BadInput(
      '"random" has no odds of its own. Name a sequence, or use "best".',
      'computer',
    );
  }
  return opponent === 'best' ? bestReply(user, scoring) : opponent;
}
