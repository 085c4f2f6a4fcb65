import { parseSequence, type Sequence } from '../colours/sequence.ts';
import { REVEAL_STEPS, type Slide, slideNumber } from './lesson.ts';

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

/** Stored in place of a prediction for a pupil who was shown the rule before making one. */
export const MISSED = '';
export type StoredPrediction = Sequence | typeof MISSED | null;

const ASKING_SLIDE = slideNumber({ stage: 'reveal', step: REVEAL_STEPS.indexOf('replies') });

export function mayPredict(slide: Slide): boolean {
  return slideNumber(slide) === ASKING_SLIDE;
}

export function showsRule(slide: Slide): boolean {
  return slideNumber(slide) > ASKING_SLIDE;
}
