import { at } from '../../util/lists.ts';
import { LEVELS, type Level } from '../levels.ts';
import { atLeast } from '../players/expert/beliefs.ts';
import { claimFeatures } from '../players/expert/claims.ts';
import { type Heard, SMALL_PILE } from '../players/expert/habits.ts';
import type { Features } from '../players/expert/network.ts';
import { type Position, situationFeatures } from '../players/expert/position.ts';
import type { Seat } from '../rules.ts';

// The judges are told what the expert is told, and the one thing more that everyone at a table
// knows: which seats are computer players, and of what level.

export type Speaker = Level | 'person';
/** By seat. */
export type Speakers = readonly Speaker[];

/** Keeps the log of a chance finite, and between 0 and 1. */
const LOG = { least: 0.001, scale: Math.log(0.001) } as const;

/** What bears on a claim being a lie: all that bears on calling it, and a little more. */
export function lieFeatures(position: Position, claim: Heard): Features {
  const { notes } = position;
  const own = notes.characterOf(notes.seat);
  const holdings = notes.holdings(claim.seat, claim.rank);
  const chances = [
    position.lacks(claim.seat, notes.claimable),
    at(holdings, claim.count),
    atLeast(holdings, claim.count),
  ];
  return [
    ...claimFeatures(position, claim),
    // Odds multiply, so their logs add up.
    ...chances.map((chance) => Math.log(Math.max(LOG.least, chance)) / LOG.scale),
    // Others lie more to a listener who seldom calls.
    ...[true, false].flatMap((isNext) => [
      own.callRate(isNext, SMALL_PILE) * 2,
      own.callRate(isNext, SMALL_PILE + 1) * 2,
    ]),
  ];
}

/** The situation in which a choice is made, and who it is made against. */
export function withRivals(position: Position, speakers: Speakers): Features {
  return [...situationFeatures(position), ...levelsOf(position.rivals, speakers)];
}

/** Each level’s share of some seats. */
function levelsOf(seats: readonly Seat[], speakers: Speakers): Features {
  return LEVELS.map((it) => seats.filter((seat) => speakers[seat] === it).length / seats.length);
}
