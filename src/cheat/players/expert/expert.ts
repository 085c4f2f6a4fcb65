import type { Player } from '../player.ts';
import { cachedNotebook } from './notebook-cache.ts';
import { loadPolicy, type Policy, playerOf } from './policy.ts';
import weights from './weights.json' with { type: 'json' };

// The expert sees only its own seat's view. It makes a move in these steps:
//   notebook.ts   follows the game: where each card may be (beliefs.ts), where it cannot be
//                 (proof.ts), and how each player lies and calls (habits.ts)
//   position.ts   summarises the notebook for the current turn
//   plays.ts      lists the candidate plays
//   features.ts   turns the position, and each play or the claim, into numbers
//   policy.ts     scores those with two small networks, and draws a move by its chance

/** `npm run train` writes these weights. docs/expert.md gives the method. */
export const EXPERT: Policy = loadPolicy(weights);

export const expert: Player = playerOf(EXPERT, cachedNotebook);
