export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** Who sits where at each level, the human first. */
export const NAMES: Readonly<Record<Level, readonly string[]>> = {
  easy: ['You', 'Duck', 'Lamb', 'Mole'],
  normal: ['You', 'Badger', 'Heron', 'Otter'],
  hard: ['You', 'Fox', 'Owl', 'Raven'],
};
