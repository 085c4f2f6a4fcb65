import type { Rank } from '../../cards/card.ts';
import { pick, type Stream } from '../../cards/stream.ts';
import { at } from '../../shared/lists.ts';
import { biggestSet, ofRank } from '../hand.ts';
import { claimRuleOf, copiesIn, isParty, RULES_V1 } from '../house-rules.ts';
import type { Play } from '../rules.ts';
import type { Claim } from '../schemas.ts';
import { maySkip, type SeatView } from '../view.ts';
import type { Player } from './player.ts';

// These two levels must not change under released rules, as the others are measured against them.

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
    isObviousCall(view, claim) || hasHunch(10, view, randomBelow),
};

/** Plays every card of one held rank. With none, it lies with a random card, or skips half the time. */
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
 * Returns true once in `odds`. At that rate a party would call nearly every play, and if the winner
 * of a call leads, one player could go out before most had a turn. In those games the odds are
 * scaled so that the whole table calls as often as four seats do.
 */
function hasHunch(odds: number, { rules }: SeatView, randomBelow: Stream): boolean {
  const isShared = isParty(rules) || claimRuleOf(rules).winnerLeads;
  const crowd = isShared ? (rules.seats - 1) / (RULES_V1.seats - 1) : 1;
  return randomBelow(Math.round(odds * crowd)) === 0;
}

export function isObviousCall(view: SeatView, claim: Claim): boolean {
  return isProvedFalse(view, claim) || isLastPlay(view, claim);
}

export function isProvedFalse({ hand, laid, rules }: SeatView, { rank, count }: Claim): boolean {
  return ofRank(hand, rank).length + ofRank(laid, rank).length + count > copiesIn(rules);
}

export function isLastPlay({ seats }: SeatView, { seat }: Claim): boolean {
  return at(seats, seat).cards === 0;
}

export function sitsAfter({ seat, seats }: SeatView, claim: Claim): boolean {
  return (claim.seat + 1) % seats.length === seat;
}
