import type { Card } from '../../cards/card.ts';
import { cardDrawn, cardOf, cardsSpelled, ORDERS, type Order, SUIT_SYMBOLS } from './spelling.ts';

// Stage 2: from plain text to words, and from words to whatever could be a card.

export interface Place {
  /** The line of the original, from 1. */
  readonly line: number;
  /** The line as it would be shown. HTML may show many for one of its own. */
  readonly row: number;
}

/** A word, a number, or a mark that ends a phrase. */
export interface Word extends Place {
  readonly kind: 'word';
  /** As it was written, and in lower case. */
  readonly text: string;
  readonly word: string;
}

export interface CardToken extends Place {
  readonly kind: 'card';
  readonly text: string;
  readonly card: Card;
  /** How it was spelled. One program keeps to one spelling, so another is a sign of prose. */
  readonly style: string;
}

export type Token = Word | CardToken;

const PIECE = new RegExp(
  `[\\p{L}\\p{N}${SUIT_SYMBOLS}]+(?:['’](?:[sStTdDmM]|ve|re|ll)(?![\\p{L}\\p{N}]))?|[\\u{1F0A0}-\\u{1F0DF}🔴⚫\\uFFFD.:!?\\n\\v]`,
  'gu',
);
const SYMBOL = new RegExp(`([${SUIT_SYMBOLS}])`);

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let [line, row] = [1, 1];
  for (const [piece] of unglue(text).matchAll(PIECE)) {
    if (piece === '\n') line++;
    if (piece === '\n' || piece === '\v') row++;
    else addPiece(tokens, piece, { line, row });
  }
  // "Q ♦ J ♥" could pair either way. The right way finds every card, and the wrong way misses one.
  const [rankFirst = [], suitFirst = []] = ORDERS.map((order) => joinPairs(tokens, order));
  return differentCards(suitFirst) > differentCards(rankFirst) ? suitFirst : rankFirst;
}

/** `curl -d @file` strips line ends, and so runs a sentence into the cards on either side. */
function unglue(text: string): string {
  return text
    .replace(/trick(?!s\b)|user|computer|player|therefore/gi, (word) => ` ${word} `)
    .replace(/(red|black)(?=[A-Z\d])/g, '$1 ')
    .replace(/ (['’]s)\b/g, '$1');
}

function addPiece(tokens: Token[], text: string, { line, row }: Place): void {
  const word = text.toLowerCase().replace('’', "'");
  const glyph = cardDrawn(text);
  const order = ORDERS.find((each) => cardsSpelled(word, each));
  const cards = glyph ? [glyph] : order && cardsSpelled(word, order);
  if (cards) {
    const style = styleOf(text, order);
    for (const card of cards) tokens.push({ kind: 'card', text, card, style, line, row });
  } else if (text.length > 1 && SYMBOL.test(text)) {
    for (const part of splitAtSuits(text)) addPiece(tokens, part, { line, row });
  } else {
    tokens.push({ kind: 'word', text, word, line, row });
  }
}

function styleOf(code: string, order: Order | undefined): string {
  if (!order || SYMBOL.test(code)) return 'symbol';
  return `${order} ${code === code.toLowerCase() ? 'small' : 'capital'}`;
}

/** `Queen♦` and `4♥Left` come apart. */
function splitAtSuits(text: string): string[] {
  return text.split(SYMBOL).filter(Boolean);
}

/** Joins `Q ♦`, `Q,D` and `Queen of Diamonds`, or the same with the suit first. */
function joinPairs(tokens: readonly Token[], order: Order): Token[] {
  const wordAt = (index: number): string => {
    const token = tokens[index];
    return token?.kind === 'word' ? token.word : '';
  };
  const joined: Token[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const hasOf = wordAt(index + 1) === 'of';
    const last = index + (hasOf ? 2 : 1);
    const [first, second] = [wordAt(index), wordAt(last)];
    const card = order === 'rank-first' || hasOf ? cardOf(first, second) : cardOf(second, first);
    if (!card) {
      joined.push(token);
      continue;
    }
    const text = tokens
      .slice(index, last + 1)
      .map((each) => each.text)
      .join(' ');
    const style = SYMBOL.test(text) ? 'symbol' : second.length > 2 ? 'words' : 'spaced';
    joined.push({ kind: 'card', text, card, style, line: token.line, row: token.row });
    index = last;
  }
  return joined;
}

function differentCards(tokens: readonly Token[]): number {
  return new Set(tokens.flatMap((token) => (token.kind === 'card' ? token.card : []))).size;
}
