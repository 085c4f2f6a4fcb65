import { type Card, RANKS, rankOf } from '../../../cards/card.ts';
import { at } from '../../../shared/lists.ts';
import type { Play } from '../../rules.ts';
import { exposureTo, type Holdings } from './beliefs.ts';
import type { NamedFeatures } from './network.ts';
import { flag, nearness, neighbours, type SeatPosition, scaled } from './position.ts';
import {
  around,
  COPIES,
  EVERY_RANK,
  has,
  MOST_LAID,
  RANK_NUMBERS,
  type RankNumber,
  type RankSet,
  rankNumberOf,
  sizeOf,
  spanOf,
} from './ranks.ts';

/** A possible play, ignoring suits: its claim, how many cards match it, and the others' ranks. */
export interface Candidate {
  readonly rank: RankNumber;
  readonly trueCards: number;
  readonly falseCards: readonly RankNumber[];
}

/** Lists the plays worth scoring. Each uses the claim's true cards, the least useful, or both. */
export function candidatesIn(position: SeatPosition): Candidate[] {
  const { claimable, held } = position.notes;
  const isLead = claimable === EVERY_RANK;
  const spares = sparesIn(position);
  const candidates: Candidate[] = [];
  for (const rank of RANK_NUMBERS) {
    if (!has(isLead ? position.ranks : claimable, rank)) continue;
    const others = spares.filter((spare) => spare !== rank);
    addCandidates(candidates, rank, held.of(rank), others, isLead);
  }
  return candidates;
}

/** A lead has many claims to choose from, so fewer lies are listed for each. */
function addCandidates(
  candidates: Candidate[],
  rank: RankNumber,
  held: number,
  spares: readonly RankNumber[],
  isLead: boolean,
): void {
  const add = (trueCards: number, falseCount: number): void => {
    if (trueCards + falseCount > MOST_LAID || falseCount > spares.length) return;
    candidates.push({ rank, trueCards, falseCards: spares.slice(0, falseCount) });
  };
  const mostAdded = isLead ? 1 : MOST_LAID;
  const mostFeigned = isLead ? held : MOST_LAID;
  for (let added = 0; added <= mostAdded && held > 0; added++) add(held, added);
  for (let feigned = 1; feigned <= mostFeigned; feigned++) add(0, feigned);
  if (isLead && held < MOST_LAID - 1) add(held, MOST_LAID - held);
  if (held > 1) add(held - 1, 0);
}

/** Lists the ranks of the hand’s cards, starting with the hardest to lay honestly. */
function sparesIn(position: SeatPosition): RankNumber[] {
  const { held } = position.notes;
  const spares: RankNumber[] = [];
  const sets = RANK_NUMBERS.filter((rank) => has(position.ranks, rank))
    .map((rank) => ({ rank, use: usefulness(position, rank) }))
    .sort((a, b) => a.use - b.use);
  for (const { rank } of sets) {
    for (let copy = 0; copy < held.of(rank); copy++) spares.push(rank);
    if (spares.length >= MOST_LAID + COPIES) break;
  }
  return spares;
}

/** A rank is worth keeping for its cards, for its neighbours, and for being near the claim. */
const USE = { card: 8, neighbour: 1, inReach: 2 } as const;

function usefulness(position: SeatPosition, rank: RankNumber): number {
  const { notes, ranks } = position;
  if (position.hasTimetable) return -spanOf(position.timetable(1 << rank));
  return (
    USE.card * notes.held.of(rank) +
    USE.neighbour * sizeOf(ranks & around(rank, 1)) +
    USE.inReach * flag((notes.claimable & around(rank, 1)) !== 0)
  );
}

export function toPlay({ rank, trueCards, falseCards }: Candidate, hand: readonly Card[]): Play {
  const wanted = [...new Array<RankNumber>(trueCards).fill(rank), ...falseCards];
  const cards: Card[] = [];
  for (const number of wanted) {
    const card = hand.find((it) => rankOf(it) === RANKS[number] && !cards.includes(it));
    if (card) cards.push(card);
  }
  return { rank: at(RANKS, rank), cards };
}

export function toCandidate(play: Play): Candidate {
  const rank = RANKS.indexOf(play.rank);
  const falseCards = play.cards.map(rankNumberOf).filter((it) => it !== rank);
  return { rank, trueCards: play.cards.length - falseCards.length, falseCards };
}

export function ranksKept({ notes, ranks }: SeatPosition, candidate: Candidate): RankSet {
  let kept =
    candidate.trueCards === notes.held.of(candidate.rank) ? ranks & ~(1 << candidate.rank) : ranks;
  for (const rank of candidate.falseCards) {
    let laid = 0;
    for (const other of candidate.falseCards) laid += flag(other === rank);
    if (laid === notes.held.of(rank)) kept &= ~(1 << rank);
  }
  return kept;
}

export function describePlays(
  position: SeatPosition,
  candidates: readonly Candidate[],
): NamedFeatures[] {
  const holdings: Holdings[][] = [];
  return candidates.map((candidate) => {
    const hands = holdings[candidate.rank] ?? position.holdings(candidate.rank);
    holdings[candidate.rank] = hands;
    return describe(position, candidate, hands);
  });
}

function describe(
  position: SeatPosition,
  candidate: Candidate,
  hands: readonly Holdings[],
): NamedFeatures {
  const { notes, next, leader, hasTimetable } = position;
  const { rank, trueCards, falseCards } = candidate;
  const count = trueCards + falseCards.length;
  const lie = flag(falseCards.length > 0);
  const left = notes.cards.of(notes.seat) - count;
  const kept = ranksKept(position, candidate);
  const keptCount = sizeOf(kept);
  const exposure = left === 0 ? 1 : exposureTo(hands, count);
  const reputed = notes.reputed(notes.seat, rank);
  const coming = position.timetableAfter(kept);
  const following = position.following(rank);
  const adjacent = flag(!hasTimetable);
  const theft = position.lacks(next, following) * notes.profileOf(next).theftRate * 4;
  const afterNext = notes.seatAfter(next);
  return {
    // How likely a lie is to be caught.
    lie,
    lieExposure: lie * exposure,
    lieCaughtRate: lie * notes.callHistory.caughtRate(count),
    lieIsPadded: lie * flag(trueCards > 0),
    lieExposureIfAlert: lie * exposure * notes.callHistory.alertness,
    lieExposureUntested: lie * exposure * nearness(notes.callHistory.plainCases),
    // What being caught would cost, and how believable the lie is.
    lieCost: lie * (exposure + 0.25) * (position.newRanks / 3),
    lieFitsReputation: lie * flag(reputed >= count),
    lieIsLastPlay: lie * flag(left === 0),
    lieOverclaims: lie * Math.min(1, (notes.claimed.of(rank) + count) / 6),
    // What the play gets rid of.
    count: count / MOST_LAID,
    isSingle: flag(count === 1),
    ranksShed: (sizeOf(position.ranks) - keptCount) / 2,
    cardsHeldBack: (notes.held.of(rank) - trueCards) / 2,
    // How near the play brings us to going out.
    goesOut: flag(keptCount === 0),
    oneRankLeft: flag(keptCount === 1),
    twoRanksLeft: flag(keptCount === 2),
    oneCardLeft: flag(left === 1),
    // How the claim looks to the others.
    overclaimedBefore: flag(reputed < 0),
    beyondReputation: Math.max(0, count - Math.max(0, reputed)) / 3,
    rankInPile: Math.min(1, notes.claimed.of(rank) / COPIES),
    copiesElsewhere: (COPIES - notes.held.of(rank) - notes.laid.of(rank)) / COPIES,
    // Whether we could follow the claim on our next turn.
    keptWithinOne: adjacent * (sizeOf(kept & around(rank, 1)) / 2),
    keptWithinTwo: adjacent * (sizeOf(kept & around(rank, 2)) / Math.max(1, keptCount)),
    keptNeighbours: adjacent * (neighbours(kept) / Math.max(1, keptCount)),
    keptWithinThree: adjacent * (sizeOf(kept & around(rank, 3)) / 4),
    // Whether the others can follow the claim.
    nextCannotFollow: position.lacks(next, following),
    leaderLacksNearby: position.lacks(leader, around(rank, 2)),
    nextLacksRank: position.lacks(next, 1 << rank),
    nextStuckNearOut: position.lacks(next, following) * 2 * nearness(notes.cards.of(next)),
    // When the ranks that we keep come up, if ranks come in a fixed order.
    holdsNextDue: coming & 1,
    keptDueSoon: sizeOf(coming & 0b110) / 2,
    turnsUntilAllDue: scaled(spanOf(coming)),
    idleTurns: scaled(spanOf(coming) - sizeOf(coming)),
    // Whether the next seat will call to win the lead, and whether the one after can follow.
    theft,
    lieMeetsTheft: lie * theft,
    theftWithoutRank: theft * position.lacks(next, 1 << rank),
    afterNextLacksNearby: afterNext === notes.seat ? 0 : position.lacks(afterNext, around(rank, 2)),
  };
}
