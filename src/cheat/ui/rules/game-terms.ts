import { isParty, type Rules } from '../../house-rules.ts';
import { type Level, levelsFor } from '../../levels.ts';

export interface GameTerms extends Rules {
  readonly level: Level;
}

export const NO_EXPERT = 'The expert has not learnt these rules.';

/** Returns a change to the form, together with any other changes that it implies. */
export function withImpliedChanges<T extends GameTerms>(terms: T, changed: Partial<T>): Partial<T> {
  const next = { ...terms, ...changed };
  return {
    // A party that plays on until two are left keeps the first out waiting for an hour.
    ...(isParty(next) && !isParty(terms) && { ends: 'first-out' }),
    ...changed,
    ...(!levelsFor(next).includes(next.level) && { level: 'hard' }),
  };
}
