import { at } from '../../../shared/lists.ts';
import { atLeast, exposureTo } from './beliefs.ts';
import { type NumericClaim, SMALL_PILE } from './habits.ts';
import type { NamedFeatures } from './network.ts';
import { flag, nearness, type SeatPosition, scaled } from './position.ts';
import { around, COPIES, EVERY_RANK, has, sizeOf, spanOf } from './ranks.ts';

export function describeClaim(position: SeatPosition, claim: NumericClaim): NamedFeatures {
  const { notes, ranks } = position;
  const { seat, rank, count } = claim;
  const { claimable } = notes;
  const profile = notes.profileOf(seat);
  const holdings = notes.holdings(seat, rank);
  const spare = notes.proof.most(seat, rank) - count;
  const doubt = notes.doubt(claim);
  const left = notes.cards.of(seat) - count;
  const pile = notes.cards.of(notes.pile) + count;
  const follower = notes.seatAfter(seat);
  const isOursNext = follower === notes.seat;
  const following = position.following(rank);
  const reputed = notes.reputed(seat, rank);
  const cost = position.newRanks + flag(!has(ranks, rank));
  const theirCost = position.newRanksFor(seat);
  return {
    // The size of the claim.
    isOne: flag(count === 1),
    isTwo: flag(count === 2),
    isThree: flag(count === 3),
    isFour: flag(count === 4),
    // How near it comes to being disproved, and whether it is a last play.
    isDisproved: flag(spare < 0),
    needsEveryCopy: flag(spare === 0),
    oneCopySpare: flag(spare === 1),
    isLastPlay: flag(left === 0),
    // Whether the claimant could hold the cards.
    doubt,
    holdsExactly: at(holdings, count),
    holdsEnough: Math.sqrt(atLeast(holdings, count)),
    holdsMore: atLeast(holdings, count + 1),
    // Whether the claimant was forced to lie.
    wasForced: position.lacks(seat, claimable),
    hadNoOtherRank: position.lacks(seat, claimable & ~(1 << rank)),
    wasLead: flag(claimable === EVERY_RANK),
    copiesWeHold: notes.held.of(rank) / COPIES,
    // What has been claimed of this rank before.
    fitsReputation: flag(reputed >= count),
    overclaimedBefore: flag(reputed < 0),
    rankInPile: Math.min(1, notes.claimed.of(rank) / COPIES),
    pileClaimsConflict: flag(notes.claimed.of(rank) - notes.laid.of(rank) > spare),
    // How often the claimant has lied before.
    lieRateAtSize: profile.lieRateFor(count),
    lieRate: profile.lieRate,
    boldness: profile.boldness,
    seldomChecked: nearness(profile.checked / 4),
    // How near the claimant is to going out.
    nearOut: 2 * nearness(left + 1),
    cardsLeft: scaled(left) / 2,
    ranksLeft: scaled(position.rankCount(seat)) * 1.5,
    isLeader: flag(seat === position.leader),
    // Who gets the free lead if the pile is cleared.
    weAreNext: flag(isOursNext),
    weCannotFollow: flag(isOursNext && (ranks & following) === 0),
    followerNearOut: isOursNext ? 0 : 2 * nearness(notes.cards.of(follower)),
    followerCannotFollow: isOursNext ? 0 : position.lacks(follower, following),
    // What picking up the pile would cost us.
    pileIsSmall: flag(pile <= SMALL_PILE),
    doubtByPile: doubt * Math.sqrt(scaled(pile)),
    costIfWrong: ((1 - doubt) * cost) / 3,
    weHoldRank: flag(has(ranks, rank)),
    // Whether others may call, and how useful the rank is to us.
    othersCallChance: position.hunch(seat, pile) * 2,
    ourRanksNearby: sizeOf(ranks & around(rank, 2)) / 5,
    exposure: exposureTo(position.holdings(rank), count),
    turnsUntilDue: scaled(spanOf(position.timetable(1 << rank))),
    // What being caught would cost the claimant, and how often they call just to lead.
    theirNewRanks: theirCost / 4,
    costIfCaught: (doubt * theirCost) / 2,
    theftRate: profile.theftRate * 3,
    fewRanks: 2 * nearness(position.rankCount(seat)),
    // The same facts about the seat that plays after the claimant.
    followerNewRanks: isOursNext ? 0 : position.newRanksFor(follower) / 4,
    followerTheftRate: isOursNext ? 0 : notes.profileOf(follower).theftRate * 3,
    followerRanks: isOursNext ? 0 : scaled(position.rankCount(follower)) * 1.5,
    followerIsLeader: flag(follower === position.leader),
  };
}
