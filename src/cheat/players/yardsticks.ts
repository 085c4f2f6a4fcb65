import type { Rank } from '../../cards/card.ts';
import { pick, type Stream } from '../../cards/stream.ts';
import { at } from '../../shared/lists.ts';
import { biggestSet, ofRank } from '../hand.ts';
import { claimRuleOf, copiesIn, isParty, RULES_V1 } from '../house-rules.ts';
import type { Play } from '../rules.ts';
import type { Claim } from '../schemas.ts';
import { maySkip, type SeatView } from '../view.ts';
import type { Player } from './player.ts';

// Under released rules these two levels are fixed: other players are measured against them.

export const easy: Player = {
  play(view, randomBelow) {
    const held = view.ranks.filter((rank) => ofRank(view.hand, rank).length > 0);
    return playOneOf(held, view, randomBelow);
  },
  calls: (view, _claim, randomBelow) => hasHunch(8, view, randomBelow),
};

export const normal: Player = {
  play(view, randomBelow) {
    const count = (rank: Rank): number => ofRank(view.hand, rank).length;
    const most = Math.max(1, biggestSet(view.hand, view.ranks));
    const heldMost = view.ranks.filter((rank) => count(rank) === most);
    return playOneOf(heldMost, view, randomBelow);
  },
  calls: (view, claim, randomBelow) =>
    isProvedFalse(view, claim) || isLastPlay(view, claim) || hasHunch(10, view, randomBelow),
};

/** All the cards of one of these ranks. With none: one random card under a lie, or if allowed, a skip as often. */
function playOneOf(held: readonly Rank[], view: SeatView, randomBelow: Stream): Play {
  if (held.length > 0) {
    const rank = pick(held, randomBelow);
    return { rank, cards: ofRank(view.hand, rank) };
  }
  const skips = maySkip(view) && randomBelow(2) === 0;
  return {
    cards: skips ? [] : [pick(view.hand, randomBelow)],
    rank: pick(view.ranks, randomBelow),
  };
}

/**
 * True once in `odds`. A party would call nearly every play, and where the winner of a call leads, one
 * player would then go out before most had had a turn. So there, a table has as many hunches as four seats do.
 */
function hasHunch(odds: number, { rules }: SeatView, randomBelow: Stream): boolean {
  const isShared = isParty(rules) || claimRuleOf(rules).winnerLeads;
  const crowd = isShared ? (rules.seats - 1) / (RULES_V1.seats - 1) : 1;
  return randomBelow(Math.round(odds * crowd)) === 0;
}

export function isProvedFalse({ hand, laid, rules }: SeatView, { rank, count }: Claim): boolean {
  return ofRank(hand, rank).length + ofRank(laid, rank).length + count > copiesIn(rules);
}

export function isLastPlay({ seats }: SeatView, { seat }: Claim): boolean {
  return at(seats, seat).cards === 0;
}

/** Whether this seat sits straight after the one that made the claim. */
export function sitsAfter({ seat, seats }: SeatView, claim: Claim): boolean {
  return (claim.seat + 1) % seats.length === seat;
}
