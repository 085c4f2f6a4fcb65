import { at } from '../../shared/lists.ts';
import { claimFeatures, playFeatures, situationFeatures } from '../players/expert/features.ts';
import type { Heard } from '../players/expert/habits.ts';
import { chanceOf, Network } from '../players/expert/network.ts';
import type { Option } from '../players/expert/plays.ts';
import type { Position } from '../players/expert/position.ts';
import bluffWeights from './bluff-weights.json' with { type: 'json' };
import { JUDGE_INPUTS, lieFeatures, type Speaker, type Speakers, withRivals } from './evidence.ts';
import weights from './weights.json' with { type: 'json' };

// `npm run train` writes these networks. Each sees a position only as one seat saw it.

const BLUFF: Readonly<Record<Speaker, Network>> = {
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
  return rounded(Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, chanceOf(score))));
}

/** Rounds to three decimal places, which is finer than the estimates and keeps a replay small. */
export function rounded(chance: number): number {
  return Math.round(chance * 1000) / 1000;
}

/** The chance that a claim is a lie. It is 1 only if the seat has proof. */
export function bluffChance(position: Position, speakers: Speakers, claim: Heard): number {
  if (position.notes.isProvedFalse(claim)) return 1;
  const network = BLUFF[at(speakers, claim.seat)].given(situationFeatures(position));
  return estimate(network.score(lieFeatures(position, claim)));
}

/** The chance of being the next seat out. */
export function winChance(position: Position): number {
  return estimate(WIN.given(situationFeatures(position)).score([]));
}

/** Returns how much more likely the seat is to be next out if it calls than if it passes. */
export function worthOfCall(position: Position, speakers: Speakers, claim: Heard): number {
  return CALL.given(withRivals(position, speakers)).score(claimFeatures(position, claim));
}

/** Returns how much more likely the seat is to be next out after `play` than after `other`. */
export function worthOver(
  position: Position,
  speakers: Speakers,
  play: Option,
  other: Option,
): number {
  const network = PLAY.given(withRivals(position, speakers));
  const details = playFeatures(position, [play, other]);
  const [worth = 0, otherWorth = 0] = details.map((detail) => network.score(detail));
  return worth - otherWorth;
}
