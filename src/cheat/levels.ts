import type { BySeat } from './house-rules.ts';

export const LEVELS = ['easy', 'normal', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** The human’s seat in a game against a level. */
export const HUMAN = 0;

/** Who sits where at each level, the human first. A smaller game takes the first few. */
export const NAMES = {
  easy: ['You', 'Duck', 'Lamb', 'Mole', 'Frog', 'Pig'],
  normal: ['You', 'Badger', 'Heron', 'Otter', 'Hare', 'Bear'],
  hard: ['You', 'Fox', 'Owl', 'Raven', 'Wolf', 'Cat'],
  expert: ['You', 'Tiger', 'Cobra', 'Squid', 'Ape', 'Shark'],
} as const satisfies Record<Level, BySeat<string>>;

export type ComputerName = Exclude<(typeof NAMES)[Level][number], 'You'>;
