import { parseSequence } from '../colours/sequence.ts';
import { REVEAL_STEPS, type Slide } from './lesson.ts';

// Before the reveal, each pupil votes on whether the game is fair and predicts one of the
// computer's replies.

export const VOTES = ['fair', 'unfair'] as const;
export type Vote = (typeof VOTES)[number];

/** The class predicts the reply to this pick, which follows the rule under both scorings. */
export const ASKED_PICK = parseSequence('BRR');

/** A pupil who joins late may still vote, until they have seen a game of their own. */
export function mayVote({ stage }: Slide, { played }: { readonly played: number }): boolean {
  return played === 0 && (stage === 'waiting' || stage === 'you-first');
}

export function mayPredict({ stage, step }: Slide): boolean {
  return stage === 'reveal' && REVEAL_STEPS[step] === 'replies';
}
