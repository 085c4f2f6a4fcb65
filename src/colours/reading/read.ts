import { at, tally } from '../../shared/lists.ts';
import type { Scoring, Side } from '../match-up.ts';
import type { Score } from '../score.ts';
import {
  AT_THE_END,
  IN_PLAY,
  mainClausesOf,
  NAME_ALONE,
  parseStatements,
  type SentenceForm,
  type Statement,
  toLetters,
} from './forms.ts';
import { movedAfterCards, placedByNumber } from './headings.ts';
import { gapsOf, type Phrase, phrasesOf, shapesOf, type Term } from './phrases.ts';
import { picksIn, type StatedPicks, withOwnName } from './picks.ts';
import { type Printout, parsePrintout, type Quote } from './printout.ts';

// The reader of packs and transcripts. It reports what a text states, right or wrong, and refuses
// nothing. Each stage takes time in proportion to the text's size.
//
//   1 unwrap.ts     takes off HTML, JSON, tables and escapes, and keeps the line numbers
//   2 tokens.ts     finds the words, their language, and whatever could be a card
//   3 prose.ts      makes words of what only looks like a card, such as "as";
//                   colours-alone.ts makes cards of bare colours
//   4 turns.ts      keeps each card where it is turned, and drops its other mentions
//   5 phrases.ts    groups the words into phrases. Those between two cards are a "gap"
//   6 forms.ts      reads a phrase if all of it is known, and otherwise leaves it unread
//
// printout.ts runs stages 1 to 4, and `read` the rest. pack.ts then judges a reading as a pack, and
// src/marking/check.ts as a game. A statement is "plain" if it was read with certainty, and only a
// plain one can prove a game wrong.

export interface StatedTrick {
  /** `undefined` if it goes to a name that is not known. */
  readonly winner: Side | undefined;
  /** How many cards had been turned when it was taken. */
  readonly end: number;
  readonly place: Quote;
  /** False if the side is only named, or if where the trick ends was inferred. */
  readonly isPlain: boolean;
}

export type StatementAt<Kind extends Statement['kind']> = Extract<Statement, { kind: Kind }> & {
  readonly place: Phrase;
};

export interface StatedGame {
  readonly tricks: readonly StatedTrick[];
  /** Running scores as well as the final one. */
  readonly totals: readonly StatementAt<'total'>[];
  readonly verdicts: readonly StatementAt<'verdict'>[];
}

export interface Reading extends Printout, StatedGame {
  readonly picks: StatedPicks;
  readonly counts: readonly StatementAt<'count'>[];
  /** The phrases before the first card. */
  readonly opening: readonly Phrase[];
  /** The later phrases, without labels that come with every card. */
  readonly phrases: readonly Phrase[];
  /** Those of `phrases` that no form covers. */
  readonly unread: readonly Phrase[];
}

interface ParsedPhrase {
  readonly place: Phrase;
  readonly statements: readonly Statement[] | undefined;
}

export function read(source: string): Reading {
  const printout = parsePrintout(source);
  const plain = withNamesAbove(phrasesOf(printout, printout.vocabulary));
  const atEnds = ({ turned }: Phrase): boolean => turned === 0 || turned >= printout.cards.length;
  const phrases = withOwnName(withRounds(plain), picksIn(plain.filter(atEnds)));
  const picks = picksIn(phrases.filter(atEnds));

  const assertions = phrases.filter(({ isQuestion }) => !isQuestion);
  const printed = withoutLabels(gapsOf(printout, assertions));
  const gaps = afterTheirCards(printout, printed);
  const sentences = parseGaps(gaps);
  const tricks = tricksIn(sentences).map((it) => ({
    ...it,
    isPlain: it.isPlain && gaps === printed,
  }));

  // A single repeated card was excused as the card left over. If the last trick ends the deck,
  // nothing is left over, so it was a real duplicate.
  const isRepeat = printout.echoes.length === 1 && tricks.at(-1)?.end === printout.cards.length;
  return {
    ...printout,
    cards: isRepeat ? [...printout.cards, ...printout.echoes] : printout.cards,
    picks,
    tricks,
    totals: statementsOf(sentences, 'total'),
    verdicts: statementsOf(sentences, 'verdict'),
    counts: statementsOf(sentences, 'count'),
    opening: phrases.filter(({ turned }) => turned === 0),
    phrases: sentences.map(({ place }) => place),
    unread: sentences.flatMap(({ place, statements }) => (statements ? [] : place)),
  };
}

/** Moves announcements to where their tricks end, if they were printed above or below the cards. */
function afterTheirCards(printout: Printout, gaps: readonly Phrase[][]): readonly Phrase[][] {
  const announces = (phrase: Phrase): boolean =>
    /^[^@]*[wkt][^@]*$/.test(toLetters(phrase)) && isTrick(parseInPlay(phrase));
  const heading = at(gaps, 0).slice(-2).find(announces);
  if (heading) return movedAfterCards(printout, gaps, (phrase) => phrase === heading);
  const announced = gaps.slice(1).flat().filter(announces);
  const isListed = announced.every(({ turned }) => turned === gaps.length - 1);
  return isListed && announced.filter(({ shape }) => shape.includes('#')).length > 2
    ? placedByNumber(gaps)
    : gaps;
}

/** Joins a row of bare picks or totals to the names over it. */
function withNamesAbove(phrases: readonly Phrase[]): Phrase[] {
  const joined: Phrase[] = [];
  for (const phrase of phrases) {
    const above = joined.at(-1);
    const isUnder =
      above?.turned === phrase.turned &&
      /S @$|^SS ##$/.test(`${toLetters(above)} ${toLetters(phrase)}`);
    if (isUnder) joined.splice(-1, 1, { ...phrase, terms: [...above.terms, ...phrase.terms] });
    else joined.push(phrase);
  }
  return joined;
}

/** "Wins the round" is the verdict, unless the tricks have been called rounds. */
function withRounds(phrases: readonly Phrase[]): readonly Phrase[] {
  const last = phrases.at(-1)?.turned;
  if (phrases.some(({ turned, shape }) => turned > 0 && turned !== last && shape.includes('round')))
    return phrases;
  const asGame = (term: Term): Term => (term.word === 'round' ? { ...term, sense: 'game' } : term);
  return phrases.map((phrase) =>
    phrase.turned === last && !phrase.shape.includes('round #')
      ? { ...phrase, terms: phrase.terms.map(asGame) }
      : phrase,
  );
}

/** Drops what is said of nearly every card, such as "You turn over", unless it may be a score. */
function withoutLabels(gaps: readonly Phrase[][]): Phrase[][] {
  const repeats = tally(gaps.flatMap((gap) => [...new Set(shapesOf(gap))]));
  const isLabel = (phrase: Phrase): boolean =>
    (repeats.get(phrase.shape) ?? 0) > 0.4 * gaps.length && !/S.*#/.test(toLetters(phrase));
  return gaps.map((gap) => gap.filter((phrase) => !isLabel(phrase)));
}

/**
 * Reads a whole phrase, or else its main clauses. A partial reading is not plain, so it can confirm
 * a game but never fault it.
 */
function parsePhrase(place: Phrase, lists: readonly (readonly SentenceForm[])[]): ParsedPhrase {
  const readAs = (part: Pick<Phrase, 'terms'>): Statement[] | undefined =>
    lists.map((forms) => parseStatements(part, forms)).find(Boolean);
  // "Well done" or a picture alone may be all the verdict that there is.
  const whole = toLetters(place) === '' ? undefined : readAs(place);
  const partly = whole ? [] : (readAs(mainClausesOf(place)) ?? []);
  return {
    place,
    statements: partly.length > 0 ? partly.map((it) => ({ ...it, isPlain: false })) : whole,
  };
}

const parseInPlay = (place: Phrase): ParsedPhrase =>
  parsePhrase(place, NAME_ALONE[0].test(toLetters(place)) ? [[NAME_ALONE]] : IN_PLAY);
export const parseAtEnd = (place: Phrase): ParsedPhrase => parsePhrase(place, AT_THE_END);
const isTrick = ({ statements = [] }: ParsedPhrase): boolean =>
  statements.some(({ kind }) => kind === 'trick');

/** "You win" takes a trick during the game, and is the verdict after the last card. */
function parseGaps(gaps: readonly Phrase[][]): ParsedPhrase[] {
  const during = gaps.slice(1, -1).flat().map(parseInPlay);
  const usual = new Set(during.filter(isTrick).map(({ place }) => toLetters(place)));
  const closing = (gaps.length > 1 ? at(gaps, gaps.length - 1) : []).map(parseAtEnd);
  const lastVerdict = closing.findLastIndex((it) => statementsOf([it], 'verdict').length > 0);
  const lastTrick = closing.findIndex(({ place, statements }, index) => {
    if (!isTrick(parseInPlay(place))) return false;
    const isUsual = usual.has(toLetters(place));
    return statements
      ? isUsual && index < lastVerdict && index < 3
      : isUsual || toLetters(place).includes('t');
  });
  const shapes = new Set(during.map(({ place }) => place.shape));
  // A phrase that comes with every trick also comes with a trick on the last card.
  const isInPlay = ({ place, statements }: ParsedPhrase, index: number): boolean =>
    index === lastTrick ||
    (lastTrick >= 0 &&
      shapes.has(place.shape) &&
      (!statements ||
        (index === lastTrick + 1 && usual.has(toLetters(place)) && index < lastVerdict)));
  const sentences = [
    ...during.map((sentence) => (sentence.statements ? sentence : beforeLeftovers(sentence))),
    ...closing.map((sentence, index) =>
      isInPlay(sentence, index) ? parseInPlay(sentence.place) : sentence,
    ),
  ];
  // A phrase does not count if the rest of its sentence is unread, since that may change it.
  return sentences.map((sentence, index) => {
    const next = sentences[index + 1];
    return next?.place.runsOn && !next.statements
      ? { ...sentence, statements: undefined }
      : sentence;
  });
}

/** The verdict may come before the cards that are left over. */
function beforeLeftovers(sentence: ParsedPhrase): ParsedPhrase {
  return /S.*g|g.*S/.test(toLetters(sentence.place)) ? parseAtEnd(sentence.place) : sentence;
}

export function statementsOf<Kind extends Statement['kind']>(
  sentences: readonly ParsedPhrase[],
  kind: Kind,
): StatementAt<Kind>[] {
  return sentences.flatMap(({ place, statements = [] }) =>
    statements
      .filter((it) => it.kind === kind)
      .map((it) => ({ ...it, place }) as StatementAt<Kind>),
  );
}

/**
 * At most one trick for each gap. Its winner is unknown if the gap names both sides, and it is not
 * plain if its wording is used only once.
 */
function tricksIn(sentences: readonly ParsedPhrase[]): StatedTrick[] {
  const tricks = new Map<number, StatedTrick>();
  const stated = statementsOf(sentences, 'trick');
  const wordingOf = (place: Phrase): string => toLetters(place).replace('x', 'S');
  const uses = tally(stated.map(({ place }) => wordingOf(place)));
  for (const { side, place, isPlain } of stated) {
    const before = tricks.get(place.turned);
    const isOther = before && before.winner !== side;
    tricks.set(place.turned, {
      winner: isOther ? undefined : side,
      end: place.turned,
      place,
      isPlain: isPlain && !isOther && uses.get(wordingOf(place)) !== 1,
    });
  }
  return [...tricks.values()];
}

/** The score that follows from the tricks as the program gave them. */
export function ownScore(tricks: readonly StatedTrick[], scoring: Scoring): Score {
  const score = { user: 0, computer: 0 };
  for (const [index, { winner, end }] of tricks.entries()) {
    if (winner) score[winner] += scoring === 'cards' ? end - (tricks[index - 1]?.end ?? 0) : 1;
  }
  return score;
}
