import { keysOf } from '../shared/lists.ts';
import type { BySeat, Rules } from './house-rules.ts';

export const LEVELS = ['easy', 'normal', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** The human’s seat in a game against a level. */
export const HUMAN = 0;

/** They fill the last seats of a party, at any level. */
const GUESTS = ['Mouse', 'Panda', 'Koala', 'Crab'] as const;

/** Who sits where at each level, the human first. A smaller game takes the first few. */
export const NAMES = {
  easy: ['You', 'Duck', 'Lamb', 'Mole', 'Frog', 'Pig', ...GUESTS],
  normal: ['You', 'Badger', 'Heron', 'Otter', 'Hare', 'Bear', ...GUESTS],
  hard: ['You', 'Fox', 'Owl', 'Raven', 'Wolf', 'Cat', ...GUESTS],
  expert: ['You', 'Tiger', 'Cobra', 'Squid', 'Ape', 'Shark', ...GUESTS],
} as const satisfies Record<Level, BySeat<string>>;

export type ComputerName = Exclude<(typeof NAMES)[Level][number], 'You'>;

/** What the expert was trained on. It plays nothing else, and a review judges nothing else. */
export const LEARNT = {
  seats: [3, 4, 5, 6],
  packs: [1],
  claims: ['adjacent', 'ascending'],
  ends: ['two-left', 'first-out'],
} as const satisfies { [Name in keyof Rules]: readonly Rules[Name][] };

/** The first of these rules that the expert has not learnt. */
export function unlearntIn(rules: Rules): keyof Rules | undefined {
  return keysOf(LEARNT).find((name) => !LEARNT[name].some((it) => it === rules[name]));
}

export function levelsFor(rules: Rules): readonly Level[] {
  return LEVELS.filter((level) => level !== 'expert' || !unlearntIn(rules));
}
