import { PACK } from '../../../cards/card.ts';
import { at } from '../../../shared/lists.ts';
import { RULES_V1 } from '../../house-rules.ts';
import { dealHands } from '../../rules.ts';
import { describeClaim } from './claims.ts';
import type { NumericClaim } from './habits.ts';
import type { Features } from './network.ts';
import { Notebook } from './notebook.ts';
import { type Candidate, candidatesIn, describePlays } from './plays.ts';
import { SeatPosition } from './position.ts';
import { describeSituation } from './situation.ts';

// Features are written as objects, and a network reads their values in order. Their names are saved
// with its weights, so adding, dropping or moving one is refused when the weights are loaded.

export function situationFeatures(position: SeatPosition): Features {
  return Object.values(describeSituation(position));
}

export function playFeatures(position: SeatPosition, candidates: readonly Candidate[]): Features[] {
  return describePlays(position, candidates).map((play) => Object.values(play));
}

export function claimFeatures(position: SeatPosition, claim: NumericClaim): Features {
  return Object.values(describeClaim(position, claim));
}

/** An arbitrary position and claim, used only to read the features' names. */
export const SAMPLE = {
  position: new SeatPosition(new Notebook(RULES_V1, 0, at(dealHands(PACK).hands, 0))),
  claim: { seat: 1, rank: 0, count: 1 },
} as const;

export const FEATURE_NAMES = {
  situation: Object.keys(describeSituation(SAMPLE.position)),
  play: Object.keys(at(describePlays(SAMPLE.position, candidatesIn(SAMPLE.position)), 0)),
  claim: Object.keys(describeClaim(SAMPLE.position, SAMPLE.claim)),
} as const;
