import { at } from '../../../util/lists.ts';
import { COPIES } from '../../house-rules.ts';
import { atLeast, exposureTo } from './beliefs.ts';
import { type Heard, SMALL_PILE } from './habits.ts';
import type { Features } from './network.ts';
import { flag, nearness, type Position, scaled } from './position.ts';
import { around, EVERY_RANK, has, sizeOf, spanOf } from './ranks.ts';

/** What bears on calling a claim: whether it can be true, who made it, and what a call would change. */
export function claimFeatures(position: Position, claim: Heard): Features {
  const { notes, ranks } = position;
  const { seat, rank, count } = claim;
  const { claimable } = notes;
  const character = notes.characterOf(seat);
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
  return [
    // Its size.
    flag(count === 1),
    flag(count === 2),
    flag(count === 3),
    flag(count === 4),
    // How near it comes to being disproved, and whether it is a last play.
    flag(spare < 0),
    flag(spare === 0),
    flag(spare === 1),
    flag(left === 0),
    // Whether they could hold the cards.
    doubt,
    at(holdings, count),
    Math.sqrt(atLeast(holdings, count)),
    atLeast(holdings, count + 1),
    // Whether they were forced to lie.
    position.lacks(seat, claimable),
    position.lacks(seat, claimable & ~(1 << rank)),
    flag(claimable === EVERY_RANK),
    notes.held.of(rank) / COPIES,
    // What has been claimed of this rank before.
    flag(reputed >= count),
    flag(reputed < 0),
    Math.min(1, notes.claimed.of(rank) / COPIES),
    flag(notes.claimed.of(rank) - notes.laid.of(rank) > spare),
    // Their record.
    character.lieRateFor(count),
    character.lieRate,
    character.boldness,
    nearness(character.checked / 4),
    // How near they are to going out.
    2 * nearness(left + 1),
    scaled(left) / 2,
    scaled(position.rankCount(seat)) * 1.5,
    flag(seat === position.leader),
    // Who gets the free lead if the pile is cleared.
    flag(isOursNext),
    flag(isOursNext && (ranks & following) === 0),
    isOursNext ? 0 : 2 * nearness(notes.cards.of(follower)),
    isOursNext ? 0 : position.lacks(follower, following),
    // What the pile would cost.
    flag(pile <= SMALL_PILE),
    doubt * Math.sqrt(scaled(pile)),
    ((1 - doubt) * cost) / 3,
    flag(has(ranks, rank)),
    // Whether others may call, and what the rank is to us.
    position.hunch(seat, pile) * 2,
    sizeOf(ranks & around(rank, 2)) / 5,
    exposureTo(position.holdings(rank), count),
    scaled(spanOf(position.timetable(1 << rank))),
    // What a call would do to them, and whether they steal the lead.
    theirCost / 4,
    (doubt * theirCost) / 2,
    character.theftRate * 3,
    2 * nearness(position.rankCount(seat)),
    // The same of whoever follows them.
    isOursNext ? 0 : position.newRanksFor(follower) / 4,
    isOursNext ? 0 : notes.characterOf(follower).theftRate * 3,
    isOursNext ? 0 : scaled(position.rankCount(follower)) * 1.5,
    flag(follower === position.leader),
  ];
}
