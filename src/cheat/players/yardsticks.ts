import type { Rank } from '../../cards/card.ts';
import { pick, type Stream } from '../../cards/stream.ts';
import { at } from '../../util/lists.ts';
import { biggestSet, ofRank } from '../hand.ts';
import { COPIES } from '../house-rules.ts';
import type { Play } from '../rules.ts';
import type { Claim } from '../schemas.ts';
import type { SeatView } from '../view.ts';
import type { Player } from './player.ts';

// These two levels are fixed: other players are measured against them.

export const easy: Player = {
  play(view, randomBelow) {
    const held = view.ranks.filter((rank) => ofRank(view.hand, rank).length > 0);
    return playOneOf(held, view, randomBelow);
  },
  calls: (_view, _claim, randomBelow) => randomBelow(8) === 0,
};

export const normal: Player = {
  play(view, randomBelow) {
    const count = (rank: Rank): number => ofRank(view.hand, rank).length;
    const most = Math.max(1, biggestSet(view.hand, view.ranks));
    const heldMost = view.ranks.filter((rank) => count(rank) === most);
    return playOneOf(heldMost, view, randomBelow);
  },
  calls: (view, claim, randomBelow) =>
    isProvedFalse(view, claim) || isLastPlay(view, claim) || randomBelow(10) === 0,
};

/** All the cards of one of these ranks; with none to choose from, one random card under a lie. */
function playOneOf(held: readonly Rank[], view: SeatView, randomBelow: Stream): Play {
  if (held.length === 0)
    return { cards: [pick(view.hand, randomBelow)], rank: pick(view.ranks, randomBelow) };
  const rank = pick(held, randomBelow);
  return { rank, cards: ofRank(view.hand, rank) };
}

export function isProvedFalse({ hand, laid }: SeatView, { rank, count }: Claim): boolean {
  return ofRank(hand, rank).length + ofRank(laid, rank).length + count > COPIES;
}

export function isLastPlay({ seats }: SeatView, { seat }: Claim): boolean {
  return at(seats, seat).cards === 0;
}

/** Whether this seat sits straight after the one that made the claim. */
export function sitsAfter({ seat, seats }: SeatView, claim: Claim): boolean {
  return (claim.seat + 1) % seats.length === seat;
}
