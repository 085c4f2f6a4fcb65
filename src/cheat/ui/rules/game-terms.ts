import { isParty, RULES_V1, type Rules } from '../../house-rules.ts';
import { type Level, levelsFor } from '../../levels.ts';

export interface GameTerms extends Rules {
  readonly level: Level;
}

/** What a person has picked in a form. Until they pick an ending, it follows the seats. */
export interface GameChoices extends Omit<GameTerms, 'ends'> {
  readonly ends?: Rules['ends'] | undefined;
}

export const NO_EXPERT = 'The expert has not learnt these rules.';

/** A party that plays on until two are left keeps the first out waiting for an hour. */
export function usualEnding(rules: Pick<Rules, 'seats'>): Rules['ends'] {
  return isParty(rules) ? 'first-out' : RULES_V1.ends;
}

/** Returns the terms that the choices imply. Forms keep the choices, so undoing one undoes its effects. */
export function termsFor<T extends GameChoices>(choices: T): T & GameTerms {
  const terms = { ...choices, ends: choices.ends ?? usualEnding(choices) };
  return levelsFor(terms).includes(terms.level) ? terms : { ...terms, level: 'hard' };
}
