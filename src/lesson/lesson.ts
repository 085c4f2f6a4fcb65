import { at } from '../shared/lists.ts';

export const STAGES = ['waiting', 'you-first', 'reveal', 'you-second', 'closed'] as const;
export type LessonStage = (typeof STAGES)[number];

/** The stages in which games are played. */
export const ROUNDS = ['you-first', 'you-second'] as const;
export type Round = (typeof ROUNDS)[number];

export const MOST_PUPILS = 300;
/** The most games that one pupil may play in a round. */
export const MOST_IN_A_ROUND = 500;
export const MOST_AT_ONCE = 10;
export const TITLE_LIMIT = 60;
export const PICK_LENGTH = 3;

/** The reveal shows these one after another, so that the class can guess the rule before it is shown. */
export const REVEAL_STEPS = ['odds', 'replies', 'rule'] as const;

export interface Slide {
  readonly stage: LessonStage;
  /** An index into `REVEAL_STEPS` during the reveal, and otherwise 0. */
  readonly step: number;
}

export const SLIDES: readonly Slide[] = STAGES.flatMap((stage) =>
  (stage === 'reveal' ? REVEAL_STEPS : [stage]).map((_, step) => ({ stage, step })),
);

export function slideNumber({ stage, step }: Slide): number {
  return SLIDES.findIndex((slide) => slide.stage === stage && slide.step === step);
}

/** Moves forwards or backwards, and stops at the first or the last slide. */
export function slideAfter(slide: Slide, moves: number): Slide {
  return at(SLIDES, Math.max(0, Math.min(SLIDES.length - 1, slideNumber(slide) + moves)));
}

export function isRound(stage: LessonStage): stage is Round {
  return stage === 'you-first' || stage === 'you-second';
}

/**
 * The pauses between polls, set so that a result reaches the board within two seconds and a new
 * stage reaches the phones within five.
 */
export const POLL_MS = { board: 1400, phone: 4400 } as const;

/** The pause between one pupil's deals. A class shares one IP address, and so one rate limit. */
export function playPauseMs(pupils: number): number {
  return Math.max(600, 9 * pupils);
}
