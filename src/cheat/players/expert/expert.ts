import type { Player } from '../player.ts';
import { loadPolicy, type Policy, playerOf } from './policy.ts';
import { recallNotebook } from './recall.ts';
import weights from './weights.json' with { type: 'json' };

/** What `npm run train` learnt. docs/expert.md gives the method. */
export const EXPERT: Policy = loadPolicy(weights);

export const expert: Player = playerOf(EXPERT, recallNotebook);
