import type { Seat } from '../../rules.ts';
import type { NamedFeatures } from './network.ts';
import { flag, nearness, neighbours, type SeatPosition, scaled } from './position.ts';
import { sizeOf, spanOf } from './ranks.ts';

/** The `staleness` feature reaches 1 after this many turns with nobody out. */
const STALE = 150;

/** Returns the features that every network gets: our hand, the pile, the rivals and their habits. */
export function describeSituation(position: SeatPosition): NamedFeatures {
  const { notes, rivals, next, leader, ranks, hasTimetable } = position;
  const { cards, callHistory, seat } = notes;
  const pile = cards.of(notes.pile);
  const fewest = Math.min(...rivals.map((rival) => cards.of(rival)));
  const previous = rivals.findLast((rival) => rival < seat) ?? rivals.at(-1) ?? next;
  const mean = (of: (rival: Seat) => number): number =>
    rivals.reduce((total, rival) => total + of(rival), 0) / rivals.length;
  const timetable = position.timetable(ranks);
  return {
    // When our ranks come up, if ranks come in a fixed order.
    hasTimetable: flag(hasTimetable),
    turnsUntilAllDue: flag(hasTimetable) * scaled(spanOf(timetable)),
    holdsRankDue: timetable & 1,
    ranksDueSoon: sizeOf(timetable & 0b1110) / 3,
    // How many rivals are still in, and how long the game has run.
    rivals: (rivals.length - 2) / 3,
    wait: position.wait / rivals.length,
    staleness: Math.min(1, notes.turnsSinceOut / STALE),
    earliness: nearness(notes.turns / 8),
    // Our hand.
    cards: scaled(cards.of(seat)) / 2,
    fewCards: 2 * nearness(cards.of(seat)),
    ranks: scaled(sizeOf(ranks)) * 1.5,
    fewRanks: 2 * nearness(sizeOf(ranks)),
    // The pile, and how well our ranks join up.
    pileIsEmpty: flag(pile === 0),
    pileSize: Math.sqrt(scaled(pile)),
    pileNewRanks: position.newRanks / 4,
    neighbouringRanks: scaled(neighbours(ranks)),
    // Whoever is nearest to going out.
    shortestRivalNearOut: 2 * nearness(fewest),
    shortestRivalCards: scaled(fewest),
    leaderRanks: scaled(position.rankCount(leader)) * 1.5,
    meanRivalRanks: scaled(mean((rival) => position.rankCount(rival))) * 1.5,
    // The seats beside us.
    nextNearOut: 2 * nearness(cards.of(next)),
    nextRanks: scaled(position.rankCount(next)) * 1.5,
    previousNearOut: 2 * nearness(cards.of(previous)),
    previousCallRate: notes.profileOf(previous).callRate(false, pile) * 2,
    // How often our own plays have been called.
    ownLieRate: notes.profileOf(seat).lieRate,
    honestPlaysCalled: callHistory.doubted * 2,
    singleLiesCaught: callHistory.caughtRate(1),
    plainCasesMissed: 1 - callHistory.alertness,
    fewPlainCases: nearness(callHistory.plainCases),
    // The others’ habits, and whether we are forced to lie.
    hunchCallChance: position.hunch(seat, pile + 1) * 2,
    nextCallRate: notes.profileOf(next).callRate(true, pile + 1) * 2,
    meanRivalLieRate: mean((rival) => notes.profileOf(rival).lieRate),
    mustLie: flag(position.wait === 0 && (ranks & notes.claimable) === 0),
    // Who calls just to win the lead ("theft"), and where the leading rival sits.
    nextTheftRate: notes.profileOf(next).theftRate * 3,
    previousTheftRate: notes.profileOf(previous).theftRate * 3,
    leaderTheftRate: notes.profileOf(leader).theftRate * 3,
    highestTheftRate: Math.max(...rivals.map((rival) => notes.profileOf(rival).theftRate)) * 3,
    nextNewRanks: position.newRanksFor(next) / 4,
    previousRanks: scaled(position.rankCount(previous)) * 1.5,
    leaderIsNext: flag(leader === next),
    leaderIsPrevious: flag(leader === previous),
  };
}
