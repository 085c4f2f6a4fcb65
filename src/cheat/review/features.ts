import { at } from '../../shared/lists.ts';
import { LEVELS, type Level } from '../levels.ts';
import { atLeast } from '../players/expert/beliefs.ts';
import { describeClaim } from '../players/expert/claims.ts';
import { FEATURE_NAMES, SAMPLE, situationFeatures } from '../players/expert/features.ts';
import { type NumericClaim, SMALL_PILE } from '../players/expert/habits.ts';
import type { Features, NamedFeatures } from '../players/expert/network.ts';
import type { SeatPosition } from '../players/expert/position.ts';

// A seat is a person or a computer player of some level. Everyone at a table knows which, so the
// review's networks get this as well as the expert's features.

export type PlayerType = Level | 'person';
export type PlayerTypes = readonly PlayerType[];

/** These keep the scaled log of a chance between 0 and 1. */
const LOG = { least: 0.001, scale: Math.log(0.001) } as const;

function describeLie(position: SeatPosition, claim: NumericClaim): NamedFeatures {
  const { notes } = position;
  const own = notes.profileOf(notes.seat);
  const holdings = notes.holdings(claim.seat, claim.rank);
  // Odds multiply, so their logs add up.
  const log = (chance: number): number => Math.log(Math.max(LOG.least, chance)) / LOG.scale;
  return {
    ...describeClaim(position, claim),
    logWasForced: log(position.lacks(claim.seat, notes.claimable)),
    logHoldsExactly: log(at(holdings, claim.count)),
    logHoldsEnough: log(atLeast(holdings, claim.count)),
    // Players lie more to someone who seldom calls.
    ownCallRateNextSmallPile: own.callRate(true, SMALL_PILE) * 2,
    ownCallRateNext: own.callRate(true, SMALL_PILE + 1) * 2,
    ownCallRateSmallPile: own.callRate(false, SMALL_PILE) * 2,
    ownCallRate: own.callRate(false, SMALL_PILE + 1) * 2,
  };
}

export function lieFeatures(position: SeatPosition, claim: NumericClaim): Features {
  return Object.values(describeLie(position, claim));
}

/** Returns the situation's features, followed by each level’s share of the rivals. */
export function withRivals(position: SeatPosition, playerTypes: PlayerTypes): Features {
  const { rivals } = position;
  const share = (level: Level): number =>
    rivals.filter((seat) => playerTypes[seat] === level).length / rivals.length;
  return [...situationFeatures(position), ...LEVELS.map(share)];
}

const { situation, play, claim } = FEATURE_NAMES;
const rivalLevels = LEVELS.map((level) => `${level}Rivals`);

export const JUDGE_INPUTS = {
  bluff: [...situation, ...Object.keys(describeLie(SAMPLE.position, SAMPLE.claim))],
  win: situation,
  play: [...situation, ...rivalLevels, ...play],
  call: [...situation, ...rivalLevels, ...claim],
} as const;
