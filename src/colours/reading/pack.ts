import { isRed, PACK } from '../../cards/card.ts';
import { type Deck, toDeck } from '../../cards/deck.ts';
import { BadInput, unlessBad } from '../../util/bad-input.ts';
import { at } from '../../util/lists.ts';
import { plural, quote } from '../../util/words.ts';
import type { Scoring, Side } from '../match-up.ts';
import { FILLED_IN } from '../notes.ts';
import type { Pack } from '../request.ts';
import { type Sequence, toSequence } from '../sequence.ts';
import { type Reading, read } from './read.ts';
import type { Part } from './sentences.ts';
import type { CardToken, Word } from './tokens.ts';
import { LABELS, SMALL } from './words.ts';

// Stage 5, for a pack: exactly the 52 different cards must have been found.

/** What is wrong with a text's cards, and the line that shows it, if one does. */
export interface DeckFault {
  readonly message: string;
  readonly line: number | undefined;
}

/** Reads a pack, and the picks too if it is a transcript. */
export function readPack(text: string): Pack {
  const reading = read(text);
  refuseUnreadable(reading);
  const fault = deckFault(reading);
  if (fault)
    throw new BadInput(fault.line ? `Line ${fault.line}: ${fault.message}` : fault.message);
  const pickOf = (side: Side): Sequence | undefined =>
    unlessBad(() => toSequence(reading.picks[side]?.colours ?? []));
  return {
    deck: deckOf(reading),
    user: pickOf('user'),
    computer: pickOf('computer'),
    scoring: scoringOf(reading),
    notes: notesOn(reading),
  };
}

/** For a text that is not a faulty pack, but no pack at all. */
export function refuseUnreadable({ cards, parts }: Reading): void {
  if (cards.length >= PACK.length / 4) return;
  const words = parts.filter((part) => part.kind === 'word');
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

export function deckFault(reading: Reading): DeckFault | undefined {
  const { cards, isFilledIn, parts } = reading;
  try {
    toDeck(cards.map(({ card }) => card));
    return undefined;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    if (isFilledIn) return { message: colourCounts(cards), line: undefined };
    const [stray] = cards.length < PACK.length ? straysIn(parts) : [];
    if (stray)
      return { message: `${quote(stray.text)} is not a card. ${error.message}`, line: stray.line };
    const seen = new Set<string>();
    const repeat = cards.find(({ card }) => seen.has(card) || !seen.add(card));
    const again = repeat ? `${quote(repeat.text)} comes a second time. ` : '';
    return { message: again + error.message, line: repeat?.line };
  }
}

function colourCounts(cards: readonly CardToken[]): string {
  const reds = cards.filter(({ card }) => isRed(card)).length;
  return `The pack has ${plural(reds, 'red')} and ${plural(cards.length - reds, 'black')}. List 26 of each.`;
}

/** Words that stand among the cards, where only a card was to be expected. */
function straysIn(parts: readonly Part[]): Word[] {
  const isCard = (index: number): boolean => parts[index]?.kind === 'card';
  const lastCard = parts.findLastIndex((part) => part.kind === 'card');
  const firstCard = parts.findIndex((part) => part.kind === 'card');
  return parts.filter((part, index): part is Word => {
    if (part.kind !== 'word' || LABELS.has(part.word) || SMALL.has(part.word)) return false;
    const isCardLike =
      /\d\p{L}|\p{L}\d|[♥♦♠♣]/u.test(part.word) &&
      part.row >= (parts[firstCard]?.row ?? 0) &&
      part.row <= (parts[lastCard]?.row ?? 0) + 1;
    return isCardLike || (/\p{L}/u.test(part.word) && isCard(index - 1) && isCard(index + 1));
  });
}

/** A numbered list is taken by its numbers, because it may be set in columns or sorted some other way. */
export function deckOf({ cards, parts, tricks }: Reading): Deck {
  const numbers = tricks.length > 0 ? [] : numbersBeforeCards(parts);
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

function numbersBeforeCards(parts: readonly Part[]): number[] {
  const numbers: number[] = [];
  const kept = parts.filter((part) => part.kind !== 'word' || !/^[.:]$/.test(part.word));
  for (const [index, part] of kept.entries()) {
    const before = kept[index - 1];
    if (part.kind !== 'card') continue;
    if (before?.kind !== 'word' || before.row !== part.row || !/^\d+$/.test(before.word)) return [];
    numbers.push(Number(before.word));
  }
  return numbers;
}

/** By cards only if the totals speak of nothing else. */
export function scoringOf({ totals }: Reading): Scoring | undefined {
  const units = totals.map((total) => total.unit);
  return units.includes('tricks') ? 'tricks' : units.find(Boolean);
}

export function notesOn({ isFilledIn, garbledBy, parts }: Reading): string[] {
  const joker = straysIn(parts).find(({ word }) => word.startsWith('joker'));
  return [
    isFilledIn && FILLED_IN,
    garbledBy && `The suits had been garbled by reading UTF-8 as ${garbledBy}, and were mended.`,
    joker && `The joker on line ${joker.line} was left out.`,
  ].filter((note) => typeof note === 'string');
}
