import { at } from '../../shared/lists.ts';
import { claimFeatures, playFeatures, situationFeatures } from '../players/expert/features.ts';
import type { NumericClaim } from '../players/expert/habits.ts';
import { logistic, Network } from '../players/expert/network.ts';
import type { Candidate } from '../players/expert/plays.ts';
import type { SeatPosition } from '../players/expert/position.ts';
import bluffWeights from './bluff-weights.json' with { type: 'json' };
import type { ClaimContext } from './call-reasons.ts';
import {
  JUDGE_INPUTS,
  lieFeatures,
  type PlayerType,
  type PlayerTypes,
  withRivals,
} from './features.ts';
import weights from './weights.json' with { type: 'json' };

// `npm run train` writes these networks. Each sees a position only as one seat saw it.

const BLUFF: Readonly<Record<PlayerType, Network>> = {
  easy: Network.load(bluffWeights.easy, JUDGE_INPUTS.bluff),
  normal: Network.load(bluffWeights.normal, JUDGE_INPUTS.bluff),
  hard: Network.load(bluffWeights.hard, JUDGE_INPUTS.bluff),
  expert: Network.load(bluffWeights.expert, JUDGE_INPUTS.bluff),
  person: Network.load(bluffWeights.person, JUDGE_INPUTS.bluff),
};
const WIN = Network.load(weights.win, JUDGE_INPUTS.win);
const PLAY = Network.load(weights.play, JUDGE_INPUTS.play);
const CALL = Network.load(weights.call, JUDGE_INPUTS.call);

/** An estimate never rounds to a certainty. */
const LEAST_CHANCE = 0.001;

function estimate(score: number): number {
  return rounded(Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, logistic(score))));
}

/** Rounds to three decimal places, which is finer than the estimates and keeps a replay small. */
export function rounded(chance: number): number {
  return Math.round(chance * 1000) / 1000;
}

/** The chance that a claim is a lie. It is 1 only if the seat has proof. */
export function bluffChance(
  position: SeatPosition,
  playerTypes: PlayerTypes,
  claim: NumericClaim,
): number {
  if (position.notes.isProvedFalse(claim)) return 1;
  const network = BLUFF[at(playerTypes, claim.seat)].withSituation(situationFeatures(position));
  return estimate(network.score(lieFeatures(position, claim)));
}

/** The chance of being the next seat out. */
export function winChance(position: SeatPosition): number {
  return estimate(WIN.withSituation(situationFeatures(position)).score([]));
}

/** Returns how much more likely the seat is to be next out if it calls than if it passes. */
export function worthOfCall({ position, playerTypes, claim }: ClaimContext): number {
  const network = CALL.withSituation(withRivals(position, playerTypes));
  return network.score(claimFeatures(position, claim));
}

/** Returns how much more likely the seat is to be next out after `play` than after `other`. */
export function worthOver(
  position: SeatPosition,
  playerTypes: PlayerTypes,
  play: Candidate,
  other: Candidate,
): number {
  const network = PLAY.withSituation(withRivals(position, playerTypes));
  const details = playFeatures(position, [play, other]);
  const [worth = 0, otherWorth = 0] = details.map((detail) => network.score(detail));
  return worth - otherWorth;
}
