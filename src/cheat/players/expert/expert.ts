import type { Player } from '../player.ts';
import { loadPolicy, type Policy, playerOf } from './policy.ts';
import { recallNotebook } from './recall.ts';
import weights from './weights.json' with { type: 'json' };

// How the expert makes a move, by file:
//   notebook.ts   follows a game from one seat: where each card may be (beliefs.ts), where it
//                 cannot be (proof.ts), and how each player lies and calls (habits.ts)
//   position.ts   sums the notebook up for the turn in hand
//   plays.ts      lists the plays worth weighing
//   features.ts   turns the position, and each play or the claim, into numbers
//   policy.ts     scores those with two small networks, and draws a move by its chance
// It is given only its seat's view. recall.ts keeps notebooks between moves, for speed alone.

/** What `npm run train` learnt. docs/expert.md gives the method. */
export const EXPERT: Policy = loadPolicy(weights);

export const expert: Player = playerOf(EXPERT, recallNotebook);
