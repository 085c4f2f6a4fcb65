import { type Card, PACK } from '../../cards/card.ts';
import { at } from '../../shared/lists.ts';
import type { LanguageWords } from './languages.ts';
import {
  type CardOrder,
  type CardSpelling,
  cardOf,
  ORDERS,
  parseCardCodes,
  parseCardGlyph,
  STANDARD,
  SUIT_SYMBOLS,
  widerSpelling,
} from './spelling.ts';
import { languageOf, UNSPACED_WORDS } from './vocabulary.ts';

// Stage 2 of read.ts: splits plain text into words and whatever could be a card.

export interface TextPosition {
  /** The line of the original, from 1. */
  readonly line: number;
  /** The line as a browser would show it. One line of HTML may hold many rows. */
  readonly row: number;
}

/** A word, a number, or a mark that ends a phrase. */
export interface Word extends TextPosition {
  readonly kind: 'word';
  /** `text` is as it was written, and `word` is in lower case. */
  readonly text: string;
  readonly word: string;
  /** True after a comma or a dash. */
  readonly startsClause?: boolean;
}

export interface CardToken extends TextPosition {
  readonly kind: 'card';
  readonly text: string;
  readonly card: Card;
  /** How it was spelled. One program keeps to one spelling, so another is a sign of prose. */
  readonly style: string;
}

export type Token = Word | CardToken;

const PIECE = new RegExp(
  `[\\p{L}\\p{N}${SUIT_SYMBOLS}]+(?:['’](?:[sStTdDmM]|ve|re|ll)(?![\\p{L}\\p{N}]))?|[\\u{1F0A0}-\\u{1F0DF}\\p{Extended_Pictographic}\\uFFFD.:!?%\\n\\v,;—–]|(?<= )-(?=>? )`,
  'gu',
);
const SYMBOL = new RegExp(`([${SUIT_SYMBOLS}])`);
/** Chinese and Japanese are read a listed word or a character at a time. */
const UNSPACED = new RegExp(`${UNSPACED_WORDS.join('|')}|[\\u3040-\\u30FF\\u4E00-\\u9FFF]`, 'g');

export function tokenise(text: string): { tokens: Token[]; language: LanguageWords } {
  const pieces = piecesOf(text);
  const language = languageOf(pieces.flatMap((piece) => (piece.kind === 'word' ? piece.word : [])));
  // "Q ♦ J ♥" could pair either way. The right way finds every card, and a wrong way misses some.
  let tokens = pieces;
  let found = -1;
  for (const spell of [() => STANDARD, () => widerSpelling(language)]) {
    for (const order of ORDERS) {
      const joined = joinPairs(pieces, order, spell());
      const count = countDistinct(joined);
      if (count > found) [tokens, found] = [joined, count];
      if (found === PACK.length) return { tokens, language };
    }
  }
  return { tokens, language };
}

/** Whether a cell, a picture's description or its file's name holds a card. */
export function namesCard(text: string): boolean {
  const pieces = piecesOf(text);
  return (
    cardsIn(pieces).length > 0 || (pieces.length > 0 && cardsIn(tokenise(text).tokens).length > 0)
  );
}

function piecesOf(text: string): Token[] {
  const tokens: Token[] = [];
  let [line, row] = [1, 1];
  let startsClause = false;
  for (const piece of separateWords(text).match(PIECE) ?? []) {
    const isPause = ',;—–-'.includes(piece);
    if (piece === '\n') line++;
    if (piece === '\n' || piece === '\v') row++;
    else if (!isPause) addPiece(tokens, piece, { line, row, startsClause });
    startsClause = isPause;
  }
  return tokens;
}

/** Inserts missing spaces. `curl -d @file` strips line ends, which runs sentences into cards. */
function separateWords(text: string): string {
  return text
    .replace(/trick(?!s\b)|user|computer|player|therefore/gi, (word) => ` ${word} `)
    .replace(/(red|black)(?=[A-Z\d])/g, '$1 ')
    .replace(/ (['’]s)\b/g, '$1')
    .replace(/\.{3,}/g, ' ')
    .replace(UNSPACED, ' $& ')
    .replaceAll('。', '.');
}

function addPiece(
  tokens: Token[],
  text: string,
  place: Omit<Word, 'kind' | 'text' | 'word'>,
): void {
  const { line, row, startsClause = false } = place;
  const word = text.toLowerCase().replace('’', "'");
  const glyph = parseCardGlyph(text);
  const order = ORDERS.find((each) => parseCardCodes(word, each));
  const cards = glyph ? [glyph] : order && parseCardCodes(word, order);
  if (cards) {
    const style = styleOf(text, order);
    for (const card of cards) tokens.push({ kind: 'card', text, card, style, line, row });
  } else if (text.length > 1 && SYMBOL.test(text)) {
    // This splits `Queen♦` and `4♥Left` at the suit.
    for (const part of text.split(SYMBOL).filter(Boolean)) addPiece(tokens, part, { line, row });
  } else {
    tokens.push({ kind: 'word', text, word, line, row, startsClause });
  }
}

function styleOf(code: string, order: CardOrder | undefined): string {
  if (!order || SYMBOL.test(code)) return 'symbol';
  // Poker players write `Ah` beside `8c`, so it is the suit's letter that counts.
  const suit = order === 'rank-first' ? code.slice(-1) : code.charAt(0);
  return `${order} ${suit === suit.toLowerCase() ? 'small' : 'capital'}`;
}

/** Joins `Q ♦`, `Q,D` and `Queen of Diamonds`, or the same with the suit first. */
function joinPairs(tokens: readonly Token[], order: CardOrder, spelling: CardSpelling): Token[] {
  const joined: Token[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const found = cardAt(tokens, index, order, spelling);
    if (found) {
      const { card, length, style } = found;
      const text = tokens
        .slice(index, index + length)
        .map((each) => each.text)
        .join(' ');
      const { line, row } = token;
      const spelled = SYMBOL.test(text) ? 'symbol' : style;
      joined.push({ kind: 'card', text, card, style: spelled, line, row });
      index += length - 1;
    } else joined.push(token);
  }
  return joined;
}

/** A token as a word. "As" was taken for the ace of spades, but in some languages it is any ace. */
function wordOf(token: Token | undefined): string {
  if (token?.kind === 'word') return token.word;
  return token?.card === 'AS' && token.text.length === 2 ? token.text.toLowerCase() : '';
}

/** The card that the words from `index` spell, and how many of them it takes. */
function cardAt(
  tokens: readonly Token[],
  index: number,
  order: CardOrder,
  spelling: CardSpelling,
): { card: Card; length: number; style: string } | undefined {
  const first = wordOf(tokens[index]);
  const next = wordOf(tokens[index + 1]);
  const third = wordOf(tokens[index + 2]);
  if (!first) return undefined;
  const named = parseLinkedWords(first, next, third, spelling);
  if (named) return { card: named, length: 3, style: 'words' };
  const [rank, suit] = order === 'rank-first' ? [first, next] : [next, first];
  // In "(9:0) D♣" the D is a queen, and no suit.
  const isNextRank = suit === next && cardOf(next, third, spelling);
  const paired = !isNextRank && cardOf(rank, suit, spelling);
  if (paired) return { card: paired, length: 2, style: suit.length > 1 ? 'words' : 'spaced' };
  const coded = spelling !== STANDARD && parseNumericCode(first, order, spelling);
  return coded
    ? { card: coded, length: 1, style: styleOf(at(tokens, index).text, order) }
    : undefined;
}

/** Reads "queen of hearts". Japanese puts the suit first. */
function parseLinkedWords(
  first: string,
  link: string,
  last: string,
  spelling: CardSpelling,
): Card | undefined {
  if (link !== 'of' && link !== spelling.of) return undefined;
  return link === 'の' ? cardOf(last, first, spelling) : cardOf(first, last, spelling);
}

/** Reads a code such as `13H` or `D1`. */
function parseNumericCode(
  word: string,
  order: CardOrder,
  spelling: CardSpelling,
): Card | undefined {
  if (word.length > 3) return undefined;
  const coding = { ...spelling, suits: STANDARD.suits };
  return order === 'rank-first'
    ? cardOf(word.slice(0, -1), word.slice(-1), coding)
    : cardOf(word.slice(1), word.charAt(0), coding);
}

export function cardsIn(tokens: readonly Token[]): CardToken[] {
  return tokens.filter((token) => token.kind === 'card');
}

export function countDistinct(tokens: readonly Token[]): number {
  return new Set(cardsIn(tokens).map(({ card }) => card)).size;
}
