import { at } from '../../util/lists.ts';
import type { Outcome } from '../match-up.ts';
import { isDenied, isTrickWord, winnerBy } from './claims.ts';
import { isUnderstood, isVerb, type Phrase, type Term } from './phrases.ts';
import type { Quote } from './script.ts';

// Stage 6, for the verdict.

export interface Verdict {
  readonly outcome: Outcome;
  readonly place: Quote;
  /** False if its phrase has words that are not understood, or names nobody. */
  readonly isPlain: boolean;
}

export function verdictsIn(phrases: readonly Phrase[]): Verdict[] {
  return phrases
    .filter(({ isQuestion }) => !isQuestion)
    .flatMap((phrase) => {
      const { terms } = phrase;
      const isPlain = isUnderstood(phrase);
      const hasName = terms.some(({ side }) => side);
      return terms.flatMap((term, index): Verdict[] => {
        const outcome = outcomeAt(terms, index, hasName);
        const isNamed = hasName || term.sense === 'draw';
        return outcome ? [{ outcome, place: phrase, isPlain: isPlain && isNamed }] : [];
      });
    });
}

function outcomeAt(terms: readonly Term[], index: number, hasName: boolean): Outcome | undefined {
  const term = at(terms, index);
  if (term.sense === 'draw') return isDraw(terms, index) ? 'draw' : undefined;
  if (!isVerb(term)) return namedAsResult(terms, index);
  // "Beat the dealer" is a title.
  if (index === 0 && term.word === 'beat') return undefined;
  const isOfGame = isNear(terms, index, 'game');
  if (!isOfGame && (term.sense === 'take' || isOfTricks(terms, index))) return undefined;
  if (isDenied(terms, index)) return !hasName && isNobodysGame(terms, index) ? 'draw' : undefined;
  return hasName ? winnerBy(terms, index) : toUser(terms, term);
}

/** "Result: computer". */
function namedAsResult(terms: readonly Term[], index: number): Outcome | undefined {
  const isLabel = terms.length === 3 && /^(result|outcome)$/.test(at(terms, index).word);
  return isLabel ? terms[2]?.side : undefined;
}

function isNear(terms: readonly Term[], index: number, wanted: Term['sense']): boolean {
  return terms.slice(Math.max(0, index - 3), index + 4).some(({ sense }) => sense === wanted);
}

/** "Nobody wins" may be said of the cards left over too. */
function isNobodysGame(terms: readonly Term[], index: number): boolean {
  const isOfCards = terms
    .slice(Math.max(0, index - 8), index + 4)
    .some(
      ({ word, sense }) =>
        word === 'by' || sense === 'left' || sense === 'cards' || sense === 'trick',
    );
  return terms[index]?.sense === 'win' && !isOfCards;
}

/** "Victory!" and "Verloren" speak to the user. */
function toUser(terms: readonly Term[], { sense }: Term): Outcome | undefined {
  if (terms.length > 3) return undefined;
  return sense === 'lose' ? 'computer' : 'user';
}

/** Tells "a draw" as a result from drawing a card. */
function isDraw(terms: readonly Term[], index: number): boolean {
  const [before, word, after] = [-1, 0, 1].map((step) => terms[index + step]);
  if (!/^dr[ae]w/.test(word?.word ?? '')) return before?.sense !== 'not';
  const isOfCards = before?.word === 'to' || before?.sense === 'cards' || isTrickWord(after);
  if (isOfCards || isDenied(terms, index)) return false;
  return word?.word === 'draw' || isNear(terms, index, 'game') || before?.word === 'we';
}

/** "Won 5 tricks", "tricks won: 5" and "wins the trick" are no verdicts. "Wins 5 to 1" is one. */
function isOfTricks(terms: readonly Term[], index: number): boolean {
  const before = terms.slice(Math.max(0, index - 2), index).filter(({ value }) => !value);
  const after = terms.slice(index + 1, index + 5).filter(({ word }) => !/^(the|a|:)$/.test(word));
  const isUnit = (term: Term | undefined): boolean =>
    term?.sense === 'tricks' || term?.sense === 'cards' || term?.word === 'trick';
  const followsUnit = isUnit(terms[index - 1]) || (before.length === 1 && isUnit(before[0]));
  if (isUnit(after[0]) || (followsUnit && terms[index]?.word !== 'winner')) return true;
  const [first, second, third] = after;
  const isScore = second?.value !== undefined || (second?.word === 'to' && !!third);
  return first?.value !== undefined && !isScore;
}
