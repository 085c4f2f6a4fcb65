export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** The human’s seat in a game against a level. */
export const HUMAN = 0;

/** Who sits where at each level, the human first. */
export const NAMES: Readonly<Record<Level, readonly string[]>> = {
  easy: ['You', 'Duck', 'Lamb', 'Mole'],
  normal: ['You', 'Badger', 'Heron', 'Otter'],
  hard: ['You', 'Fox', 'Owl', 'Raven'],
};
