import { BadInput } from '../../shared/bad-input.ts';
import { listOf, plural } from '../../shared/words.ts';
import type { Breach } from '../errors.ts';
import { nameCount } from '../words.ts';

/** A broken rule in words, and the field that broke it. */
export function explainBreach(breach: Breach): BadInput {
  const illegal = (detail: string, field?: string): BadInput =>
    new BadInput(detail, field, 'illegal-move');
  switch (breach.code) {
    case 'game-over':
      return illegal('The game is over.');
    case 'out-of-turn':
      return illegal('It is another player’s turn.', 'type');
    case 'call-pending':
      return illegal('It is not time to play. Send "call" or "pass".', 'type');
    case 'nothing-to-call':
      return illegal('There is no play to call or pass. Send "play".', 'type');
    case 'may-not-call':
      return illegal('Only another player who is still in may call.', 'type');
    case 'no-skips':
      return illegal('These rules have no skipping. Send "play".', 'type');
    case 'must-lead':
      return illegal('The pile is empty, so you cannot skip. Lead with "play".', 'type');
    case 'card-count':
      return illegal(`That is ${plural(breach.count, 'card')}. Lay 1 to ${breach.most}.`, 'cards');
    case 'card-repeated': {
      const times = breach.times === 2 ? 'twice' : `${nameCount(breach.times)} times`;
      return illegal(
        `${breach.card} is there ${times}, and you hold ${nameCount(breach.held)}.`,
        'cards',
      );
    }
    case 'card-not-held':
      return illegal(`${breach.card} is not in your hand. Lay cards that you hold.`, 'cards');
    case 'rank-not-claimable':
      return illegal(
        `${breach.rank} cannot be claimed now. Claim ${listOf(breach.ranks, 'or')}.`,
        'rank',
      );
  }
}
