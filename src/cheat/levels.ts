import { at, keysOf } from '../shared/lists.ts';
import type { BySeat, Rules } from './house-rules.ts';

/** A link holds a level's index, so a new one goes last. */
export const LEVELS = ['easy', 'normal', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** The human's seat in a new game, and their name. */
export const HUMAN = 0;
export const YOU = 'You';

/** These computer players fill seats seven to ten at every level. */
const GUESTS = ['Mouse', 'Panda', 'Koala', 'Crab'] as const;

/** The name of each seat at each level, starting with the human's. */
export const NAMES = {
  easy: [YOU, 'Duck', 'Lamb', 'Mole', 'Frog', 'Pig', ...GUESTS],
  normal: [YOU, 'Badger', 'Heron', 'Otter', 'Hare', 'Bear', ...GUESTS],
  hard: [YOU, 'Fox', 'Owl', 'Raven', 'Wolf', 'Cat', ...GUESTS],
  expert: [YOU, 'Tiger', 'Cobra', 'Squid', 'Ape', 'Shark', ...GUESTS],
} as const satisfies Record<Level, BySeat<string>>;

export type ComputerName = Exclude<(typeof NAMES)[Level][number], typeof YOU>;

/** When the human sits elsewhere, a player from another level takes the first seat. */
export function computerAt(level: Level, seat: number): string {
  if (seat !== HUMAN) return at(NAMES[level], seat);
  return NAMES[level === 'normal' ? 'easy' : 'normal'][1];
}

/** The rules that the expert was trained on. It plays no others, and reviews judge no others. */
export const LEARNT = {
  seats: [3, 4, 5, 6],
  packs: [1],
  claims: ['adjacent', 'ascending'],
  ends: ['two-left', 'first-out'],
} as const satisfies { [Name in keyof Rules]: readonly Rules[Name][] };

/** Returns the name of the first rule whose value the expert was not trained on, if any. */
export function unlearntIn(rules: Rules): keyof Rules | undefined {
  return keysOf(LEARNT).find((name) => !LEARNT[name].some((it) => it === rules[name]));
}

export function levelsFor(rules: Rules): readonly Level[] {
  return LEVELS.filter((level) => level !== 'expert' || !unlearntIn(rules));
}
