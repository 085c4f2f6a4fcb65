import { PACK } from '../../../cards/card.ts';
import { at } from '../../../shared/lists.ts';
import { RULES_V1 } from '../../house-rules.ts';
import { dealHands } from '../../rules.ts';
import { describeClaim } from './claims.ts';
import type { Heard } from './habits.ts';
import type { Features } from './network.ts';
import { Notebook } from './notebook.ts';
import { describePlays, type Option, optionsIn } from './plays.ts';
import { Position } from './position.ts';
import { describeSituation } from './situation.ts';

// Features are written as objects, and a network reads their values in order. Their names are saved
// with its weights, so adding, dropping or moving one is refused when the weights are loaded.

export function situationFeatures(position: Position): Features {
  return Object.values(describeSituation(position));
}

export function playFeatures(position: Position, options: readonly Option[]): Features[] {
  return describePlays(position, options).map((play) => Object.values(play));
}

export function claimFeatures(position: Position, claim: Heard): Features {
  return Object.values(describeClaim(position, claim));
}

/** An arbitrary position and claim, used only to read the features' names. */
export const SAMPLE = {
  position: new Position(new Notebook(RULES_V1, 0, at(dealHands(PACK).hands, 0))),
  claim: { seat: 1, rank: 0, count: 1 },
} as const;

export const FEATURE_NAMES = {
  situation: Object.keys(describeSituation(SAMPLE.position)),
  play: Object.keys(at(describePlays(SAMPLE.position, optionsIn(SAMPLE.position)), 0)),
  claim: Object.keys(describeClaim(SAMPLE.position, SAMPLE.claim)),
} as const;
