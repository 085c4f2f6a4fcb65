import { isRed, PACK } from '../../cards/card.ts';
import { type Deck, toDeck } from '../../cards/deck.ts';
import { BadInput, tryParse } from '../../shared/bad-input.ts';
import { at } from '../../shared/lists.ts';
import { plural, quote } from '../../shared/words.ts';
import type { Scoring, Side } from '../match-up.ts';
import { FILLED_IN } from '../notes.ts';
import type { ParsedPack } from '../request.ts';
import { parseSequence, type Sequence } from '../sequence.ts';
import type { Printout, Quote } from './printout.ts';
import { isUnknown, proseTest } from './prose.ts';
import { type Reading, read, type StatedGame } from './read.ts';
import { widerSpelling } from './spelling.ts';
import {
  type CardToken,
  cardsIn,
  countDistinct,
  type Token,
  tokenise,
  type Word,
} from './tokens.ts';
import { withoutAccents } from './vocabulary.ts';

// Checks what read.ts found as a pack, which must have each of the 52 cards once.

/** What is wrong with a text's cards, and the place that shows it, if one does. */
export interface DeckFault {
  readonly message: string;
  readonly place: Quote | undefined;
}

const ORDINAL = /^\d+(st|nd|rd|th)$/;
/** A program has far fewer different words, and the bound keeps reading linear. */
const MOST_WORDS = 1000;

/** Reads a pack, and the picks too if the text is a transcript. */
export function readPack(text: string): ParsedPack {
  const reading = read(text);
  refuseUnreadable(reading, text);
  const fault = deckFault(reading);
  if (fault) throw new BadInput((fault.place ? `Line ${fault.place.line}: ` : '') + fault.message);
  const pickOf = (side: Side): Sequence | undefined => {
    const pick = reading.picks[side];
    return pick?.isPlain ? tryParse(() => parseSequence(pick.colours)) : undefined;
  };
  return {
    deck: deckOf(reading),
    user: pickOf('user'),
    computer: pickOf('computer'),
    scoring: scoringOf(reading),
    notes: notesOn(reading),
  };
}

export function hasCards({ cards }: Printout): boolean {
  return cards.length >= PACK.length / 4;
}

/** Refuses a text that is no pack at all, such as source code. A faulty pack passes. */
export function refuseUnreadable(printout: Printout, source: string): void {
  if (source.startsWith('{\\rtf') && deckFault(printout))
    throw new BadInput('This is rich text (RTF). Save or paste it as plain text.');
  if (countDistinct(printout.cards) < PACK.length / 2 || printout.isFilledIn)
    refuseSourceCode(source);
  if (hasCards(printout)) return;
  const { cards, tokens, rows } = printout;
  if (rows.every((row) => row.trim() === ''))
    throw new BadInput('It is empty, so there is nothing to read.');
  const words = tokens.filter((token) => token.kind === 'word');
  const digits = words.filter(({ word }) => /^[01]+$/.test(word));
  if (digits.map(({ word }) => word).join('').length >= PACK.length - 2) {
    throw new BadInput(
      `Line ${at(digits, 0).line}: the pack is in 0 and 1, and which is red? Write R for red and B for black.`,
    );
  }
  const lost = words.filter(({ word }) => word === '?' || word === '\uFFFD');
  if (lost.length >= PACK.length / 2) {
    throw new BadInput(
      `Line ${at(lost, 0).line}: the suits have become ${quote(at(lost, 0).text)}, because the text was saved in an encoding without ♥♦♠♣, such as ASCII or Windows-1252. Save it as UTF-8, or write H, D, S and C.`,
    );
  }
  if (cards.length > 0) return;
  const [first] = words.filter(({ word }) => /[\p{L}\p{N}]/u.test(word));
  const example = first
    ? `Line ${first.line}: ${quote(first.text)} is not a card, and no cards were found.`
    : 'No cards were found.';
  throw new BadInput(`${example} Write each as a rank and a suit, as in "QD" or "10♠".`);
}

const CODE =
  /^[ \t]*(<\?php|#include|import |from \w+ import|def |function |class |public |const |let |var |for ?\(|for \w+ in |if ?\(|while |print\(|echo |\$\w+ ?=)/gm;

function refuseSourceCode(source: string): void {
  const isTraceback = source.includes('Traceback (most recent');
  if (isTraceback || ((source.match(CODE)?.length ?? 0) < 3 && !source.includes('<?php'))) return;
  throw new BadInput(
    'This is source code, and not its output. Run it and check what it prints, or give it to "same-deal mark".',
  );
}

export function deckFault(printout: Printout): DeckFault | undefined {
  const { cards, isFilledIn } = printout;
  try {
    toDeck(cards.map(({ card }) => card));
    return undefined;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    if (isFilledIn) return { message: colourCounts(cards), place: undefined };
    const [stray] = cards.length < PACK.length ? straysIn(printout) : [];
    if (stray)
      return { message: `${quote(stray.text)} is not a card. ${error.message}`, place: stray };
    const seen = new Set<string>();
    const repeat = cards.find(({ card }) => seen.has(card) || !seen.add(card));
    const again = repeat ? `${quote(repeat.text)} comes a second time. ` : '';
    return { message: again + error.message, place: repeat };
  }
}

function colourCounts(cards: readonly CardToken[]): string {
  const reds = cards.filter(({ card }) => isRed(card)).length;
  return `The pack has ${plural(reds, 'red')} and ${plural(cards.length - reds, 'black')}. List 26 of each.`;
}

/** Words that stand among the cards, where only a card was to be expected. */
function straysIn({ tokens, cards, vocabulary }: Printout): Word[] {
  const isCard = (index: number): boolean => tokens[index]?.kind === 'card';
  const [firstRow = 0, lastRow = 0] = [cards[0]?.row, cards.at(-1)?.row];
  const isProse = proseTest(tokens, vocabulary);
  return tokens.filter((token, index): token is Word => {
    if (token.kind !== 'word') return false;
    const isCardLike =
      /\d\p{L}|\p{L}\d|[♥♦♠♣]/u.test(token.word) &&
      !ORDINAL.test(token.word) &&
      token.row >= firstRow &&
      token.row <= lastRow + 1;
    return (
      isCardLike ||
      (isCard(index - 1) && isCard(index + 1) && isUnknown(token, vocabulary) && isProse(token))
    );
  });
}

/**
 * The cards in order. A numbered list goes by its numbers, since it may be in columns or sorted.
 */
export function deckOf({ cards, tokens, tricks }: Reading): Deck {
  const numbers = tricks.length > 0 ? [] : numbersBeforeCards(tokens);
  const least = Math.min(...numbers);
  const isNumbered =
    new Set(numbers).size === PACK.length &&
    least <= 1 &&
    Math.max(...numbers) === least + PACK.length - 1;
  const placed = cards.map(({ card }, index) => ({
    card,
    place: isNumbered ? at(numbers, index) : index,
  }));
  return toDeck(placed.sort((a, b) => a.place - b.place).map(({ card }) => card));
}

function numbersBeforeCards(tokens: readonly Token[]): number[] {
  const numbers: number[] = [];
  const kept = tokens.filter((token) => token.kind !== 'word' || /[\p{L}\p{N}]/u.test(token.word));
  for (const [index, token] of kept.entries()) {
    const before = kept[index - 1];
    if (token.kind !== 'card') continue;
    if (before?.kind !== 'word' || before.row !== token.row || !/^\d+$/.test(before.word))
      return [];
    numbers.push(Number(before.word));
  }
  return numbers;
}

/**
 * Words that may be cards in an unknown spelling: a suit with no rank, a mix of letters and digits,
 * or a short code in capitals. While there are any, a missing card is not a sure fault.
 */
export function unreadCards(printout: Printout): Quote[] {
  const { tokens, cards, vocabulary, isFilledIn } = printout;
  const held = new Set(cards.map(({ card }) => card));
  const wider = widerSpelling(vocabulary.language);
  const [firstRow = 0, lastRow = 0] = [cards[0]?.row, cards.at(-1)?.row];
  const isCardLike = (token: Word): boolean => {
    const { word, text, row } = token;
    const spelled = cardsIn(tokenise(text).tokens)[0];
    if (spelled) return !held.has(spelled.card);
    if (vocabulary.meaningOf(word).colours) return isFilledIn && row >= firstRow;
    if (row < firstRow - 1 || row > lastRow + 1) return false;
    const isSuit = wider.suits.has(withoutAccents(word)) && !/^[hdsc]$/.test(text);
    const isCode = /^(\d+\p{L}{1,2}|\p{L}{1,2}\d+|\p{Lu}{2})$/u.test(text) && !ORDINAL.test(word);
    return isSuit || (isCode && isUnknown(token, vocabulary));
  };
  const words = new Map(tokens.flatMap((it) => (it.kind === 'word' ? [[it.text, it]] : [])));
  return [...words.values()].slice(0, MOST_WORDS).filter(isCardLike);
}

/** The scoring that the totals name. It is by cards only if every total counts cards. */
export function scoringOf({ totals }: Pick<StatedGame, 'totals'>): Scoring | undefined {
  const units = new Set(totals.map((total) => total.unit));
  if (units.has('tricks')) return 'tricks';
  return units.has('cards') && !units.has(undefined) ? 'cards' : undefined;
}

export function notesOn(printout: Printout): string[] {
  const { isFilledIn, garbledBy } = printout;
  const joker = straysIn(printout).find(({ word }) => word.startsWith('joker'));
  return [
    isFilledIn && FILLED_IN,
    garbledBy && `The suits had been garbled by reading UTF-8 as ${garbledBy}, and were mended.`,
    joker && `The joker on line ${joker.line} was left out.`,
  ].filter((note) => typeof note === 'string');
}
