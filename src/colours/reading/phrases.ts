import { at } from '../../shared/lists.ts';
import type { Side } from '../match-up.ts';
import type { Printout, Quote } from './printout.ts';
import type { Token, Word } from './tokens.ts';
import { type Meaning, type Vocabulary, withoutAccents } from './vocabulary.ts';

// Stage 5 of read.ts: groups the words between the cards into phrases.

export interface Term extends Meaning {
  readonly word: string;
  readonly text: string;
  readonly startsClause?: boolean;
}

export interface Phrase extends Quote {
  readonly terms: readonly Term[];
  /** How many cards were turned before it. The phrases that share this count make a "gap". */
  readonly turned: number;
  /** Its words, with `#` for a number and `@` for colours, so that a repeated wording is equal. */
  readonly shape: string;
  readonly isQuestion: boolean;
  /** True if it was split from the phrase before at a name, with no punctuation between. */
  readonly runsOn: boolean;
}

export const shapesOf = (phrases: readonly Phrase[]): string[] => phrases.map(({ shape }) => shape);

export function phrasesOf({ tokens }: Printout, { meaningOf }: Vocabulary): Phrase[] {
  const numbered = numberedPlayers(tokens);
  return sentencesOf(tokens).flatMap(({ words, turned, isQuestion }) =>
    clausesOf(termsOf(words, meaningOf, numbered)).flatMap((terms, place) => {
      const runsOn = place > 0 && !terms[0]?.startsClause;
      const { line, row } = at(words, 0);
      const shape = shapeOf(terms);
      const text = terms.map((term) => term.text).join(' ');
      return shape ? { terms, turned, shape, isQuestion, runsOn, line, row, text } : [];
    }),
  );
}

interface Sentence {
  readonly words: Word[];
  readonly turned: number;
  isQuestion: boolean;
}

/** Splits the words at each card, new row and full stop. */
function sentencesOf(tokens: readonly Token[]): Sentence[] {
  const sentences: Sentence[] = [];
  let open: Sentence | undefined;
  let turned = 0;
  for (const token of tokens) {
    if (token.kind === 'card' || '.!?'.includes(token.word)) {
      if (open) open.isQuestion = token.text === '?';
      open = undefined;
      turned += Number(token.kind === 'card');
    } else if (open?.words[0]?.row === token.row) open.words.push(token);
    else {
      open = { words: [token], turned, isQuestion: false };
      sentences.push(open);
    }
  }
  return sentences;
}

function termsOf(
  words: readonly Word[],
  meaningOf: Vocabulary['meaningOf'],
  numbered?: string,
): Term[] {
  const terms: Term[] = [];
  for (let index = 0; index < words.length; index++) {
    const { word, text, startsClause = false } = at(words, index);
    const side = word === numbered && sideNumbered(words[index + 1]);
    if (side)
      terms.push({ word: `${word}-${side}`, text: `${text} ${words[++index]?.text}`, side });
    else if (
      word === 'one' &&
      /^(that|this|no|nice|good|close)$/.test(words[index - 1]?.word ?? '')
    )
      terms.push({ word, text, sense: 'small' });
    else if (!joinsColours(words, index, meaningOf))
      addTerm(terms, { word, text, startsClause, ...meaningOf(word) });
  }
  return terms;
}

/** Whether this word is repeated between colours, as "then" is in "red then black then red". */
function joinsColours(
  words: readonly Word[],
  index: number,
  meaningOf: Vocabulary['meaningOf'],
): boolean {
  const wordAt = (step: number): string => words[index + step]?.word ?? '';
  const isColour = (step: number): boolean => !!meaningOf(wordAt(step)).colours;
  if (!isColour(-1) || isColour(0) || !isColour(1)) return false;
  return [-1, 1].some(
    (direction) => wordAt(2 * direction) === wordAt(0) && isColour(3 * direction),
  );
}

/** Splits at each new name after a verb, so "User wins trick User has 3" is two phrases. */
function clausesOf(terms: readonly Term[]): Term[][] {
  const clauses: Term[][] = [[]];
  let [hasName, hasClaim] = [false, false];
  for (const [index, term] of terms.entries()) {
    if (term.side && hasClaim && !leadsToName(terms[index - 1])) {
      clauses.push([]);
      hasClaim = false;
    }
    clauses.at(-1)?.push(term);
    hasName ||= !!term.side;
    hasClaim ||= hasName && isVerb(term);
  }
  return clauses;
}

export const isVerb = ({ sense }: Term): boolean =>
  sense === 'win' || sense === 'take' || sense === 'lose';

function leadsToName(term: Term | undefined): boolean {
  return /^(the|by|to|against|over|from|beats?|is|:)$/.test(term?.word ?? '');
}

/** Colours that follow one another make one term, so "red, black and red" is `RBR`. */
function addTerm(terms: Term[], term: Term): void {
  const back = terms.at(-1)?.word === 'and' && (terms.at(-2)?.colours?.length ?? 0) > 1 ? 2 : 1;
  const run = term.colours ? terms.at(-back) : undefined;
  if (!run?.colours || !term.colours) return void terms.push(term);
  // "🟥 red" is one colour, said twice. The run keeps the word of its first spelling.
  const isAgain =
    isPicture(run.word) !== isPicture(term.word) && run.colours.endsWith(term.colours);
  const colours = isAgain ? run.colours : run.colours + term.colours;
  terms.splice(-back, back, { word: run.word, text: `${run.text} ${term.text}`, colours });
}

const isPicture = (text: string): boolean => /\p{Extended_Pictographic}/u.test(text);

function shapeOf(terms: readonly Term[]): string {
  return terms
    .filter(({ word }) => word !== ':')
    .map(({ word, value, colours }) =>
      colours ? '@' : value === undefined ? withoutAccents(word) : '#',
    )
    .join(' ');
}

const PLAYER_NUMBERS: Readonly<Record<string, Side>> = {
  1: 'user',
  one: 'user',
  2: 'computer',
  two: 'computer',
};

const sideNumbered = (token: Token | undefined): Side | undefined =>
  token?.kind === 'word' && Object.hasOwn(PLAYER_NUMBERS, token.word)
    ? PLAYER_NUMBERS[token.word]
    : undefined;

/** The word that names both sides, as "Player 1" and "Player 2", if it is never used otherwise. */
function numberedPlayers(tokens: readonly Token[]): string | undefined {
  const firstCard = tokens.findIndex(({ kind }) => kind === 'card');
  const wordsBefore = (side: Side): string[] =>
    tokens
      .slice(0, firstCard)
      .flatMap((token, index) =>
        token.kind === 'word' && sideNumbered(tokens[index + 1]) === side ? token.word : [],
      );
  const second = new Set(wordsBefore('computer'));
  const word = wordsBefore('user').findLast((each) => second.has(each) && /\p{L}/u.test(each));
  const isAlways = tokens.every(
    (token, index) =>
      token.kind === 'card' || token.word !== word || sideNumbered(tokens[index + 1]),
  );
  return isAlways ? word : undefined;
}

/** The phrases of each gap, from before the first card to after the last one that is mentioned. */
export function gapsOf({ tokens }: Printout, phrases: readonly Phrase[]): Phrase[][] {
  const gaps: Phrase[][] = [[]];
  for (const { kind } of tokens) if (kind === 'card') gaps.push([]);
  for (const phrase of phrases) at(gaps, phrase.turned).push(phrase);
  return gaps;
}
