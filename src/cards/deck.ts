import { BadInput } from '../shared/bad-input.ts';
import { listOf, plural } from '../shared/words.ts';
import { type Card, formatCard, PACK, parseCard } from './card.ts';

declare const checked: unique symbol;
/** All 52 cards, once each, with the top card first. */
export type Deck = readonly Card[] & { readonly [checked]: true };

/** Quotes and brackets are separators too, so that a JSON array or a CSV row can be pasted in. */
const SEPARATORS = /[\s,;`"'“”‘’[\]\u200B]+/;
const ONE_CARD = /(?:10|[2-9ATJQK])[HDSC♥♦♠♣♡♢♤♧❤][\uFE0E\uFE0F]?/gi;
const MOST_NAMED = 6;

export function formatCards(cards: readonly Card[]): string {
  return cards.map(formatCard).join(' ');
}

/** Reads cards split by white space, commas, semicolons or nothing. */
export function parseCards(text: string): Card[] {
  return text.normalize('NFKC').split(SEPARATORS).filter(Boolean).flatMap(splitRun).map(parseCard);
}

/** Splits `AH2H` into cards. Any unreadable remainder stays whole, so that the error quotes it. */
function splitRun(run: string): string[] {
  const codes: string[] = [];
  let end = 0;
  for (const match of run.matchAll(ONE_CARD)) {
    if (match.index !== end) break;
    codes.push(match[0]);
    end += match[0].length;
  }
  return end < run.length ? [...codes, run.slice(end)] : codes;
}

export function toDeck(cards: readonly Card[]): Deck {
  const repeated = PACK.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card));
  const missing = PACK.filter((card) => !cards.includes(card));
  if (repeated.length === 0 && missing.length === 0) return cards as Deck;

  const faults = [nameFault(repeated, 'repeated'), nameFault(missing, 'missing')].filter(Boolean);
  throw new BadInput(
    `The deck has ${plural(cards.length, 'card')}: ${faults.join(', and ')}. List each of the 52 cards once.`,
  );
}

function nameFault(cards: readonly Card[], fault: string): string {
  if (cards.length === 0) return '';
  const more = cards.length - MOST_NAMED;
  const names = more > 0 ? [...cards.slice(0, MOST_NAMED), `${more} more`] : cards;
  return `${listOf(names, 'and')} ${cards.length === 1 ? 'is' : 'are'} ${fault}`;
}
