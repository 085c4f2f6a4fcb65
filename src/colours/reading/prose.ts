import { isRed, PACK } from '../../cards/card.ts';
import { at } from '../../util/lists.ts';
import type { Colour } from '../sequence.ts';
import { coloursIn } from './cursor.ts';
import type { Part } from './sentences.ts';
import type { CardToken, Word } from './tokens.ts';
import { LABELS, SMALL } from './words.ts';

// Stage 4: "as", "ah" and "class 7C" look like cards. The company that they keep tells them apart.

/** So many cards side by side are no accident. */
const SURE_RUN = 3;
/** A word that comes this often labels the cards, as "drew" may on every line. */
const LABEL_REPEATS = 8;
const ENGLISH = /^([Aa][shd]|[Hh]a|[CcHh]ast)$/;

type IsProse = (part: Part | undefined) => part is Word;

/** Gives a test for words that are neither numbers, marks nor labels. */
function proseTest(parts: readonly Part[]): IsProse {
  const repeats = new Map<string, number>();
  for (const part of parts) {
    if (part.kind === 'word') repeats.set(part.word, (repeats.get(part.word) ?? 0) + 1);
  }
  return (part): part is Word =>
    part?.kind === 'word' &&
    /\p{L}/u.test(part.word) &&
    !LABELS.has(part.word) &&
    !SMALL.has(part.word) &&
    (repeats.get(part.word) ?? 0) < LABEL_REPEATS;
}

/** Drops whatever only looks like a card. In doubt a card is kept, because a repeat is refused and a loss may not be. */
export function dropLookAlikes(parts: readonly Part[]): Part[] {
  const cards = parts.filter((part) => part.kind === 'card');
  const inProse = cardsInProse(parts);
  const sure = cards.filter((card) => !inProse.has(card));
  const style = commonestStyle(sure.length > 0 ? sure : cards);
  const first = parts.indexOf(sure[0] as Part);

  const kept = parts.filter((part, index) => {
    if (part.kind !== 'card') return true;
    // A title comes before the pack, and anything after it must at least be spelled like the pack.
    if (inProse.has(part) && index < first) return false;
    const isDoubtful = inProse.has(part) || isEnglish(parts, index);
    return !isDoubtful || part.style === style;
  });
  return dropEnglishSpares(kept);
}

/** In a pack in small letters, spelling cannot tell "as" from an ace. It is a word if the ace is there too. */
function dropEnglishSpares(parts: readonly Part[]): Part[] {
  const cards = parts.filter((part) => part.kind === 'card');
  const standsAlone = (index: number): boolean =>
    [parts[index - 1], parts[index + 1]].every(
      (part) => part?.kind === 'word' || part?.row !== parts[index]?.row,
    );
  const wordLike = new Set(
    parts.filter(
      (part, index) => isEnglish(parts, index) && (part === cards[0] || standsAlone(index)),
    ),
  );
  const elsewhere = new Set(cards.filter((token) => !wordLike.has(token)).map(({ card }) => card));
  if (cards.length % PACK.length === 0) return [...parts];
  return parts.filter(
    (part) => !(part.kind === 'card' && wordLike.has(part) && elsewhere.has(part.card)),
  );
}

function isEnglish(parts: readonly Part[], index: number): boolean {
  const part = at(parts, index);
  return part.kind === 'card' && ENGLISH.test(part.text) && touchesWord(parts, index);
}

function touchesWord(parts: readonly Part[], index: number): boolean {
  const { row } = at(parts, index);
  return [parts[index - 1], parts[index + 1]].some(
    (part) => part?.kind === 'word' && part.row === row && /\p{L}/u.test(part.word),
  );
}

/** The cards of short runs on lines that also hold prose. */
function cardsInProse(parts: readonly Part[]): Set<CardToken> {
  const isProse = proseTest(parts);
  const proseRows = new Set(parts.filter(isProse).map((word) => word.row));
  return new Set(
    runsOf(parts, isProse)
      .filter((run) => run.length < SURE_RUN && proseRows.has(at(run, 0).row))
      .flat(),
  );
}

/** Cards on one line with no prose between them. A colon after a card ends a heading. */
function runsOf(parts: readonly Part[], isProse: (part: Part) => boolean): CardToken[][] {
  const runs: CardToken[][] = [];
  let run: CardToken[] | undefined;
  for (const [index, part] of parts.entries()) {
    if (run && at(run, 0).row !== part.row) run = undefined;
    if (part.kind === 'card') {
      if (!run) runs.push([]);
      run = at(runs, runs.length - 1);
      run.push(part);
    } else if (
      part.kind !== 'word' ||
      isProse(part) ||
      (part.word === ':' && parts[index - 1]?.kind === 'card')
    ) {
      run = undefined;
    }
  }
  return runs;
}

function commonestStyle(cards: readonly CardToken[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { style } of cards) counts.set(style, (counts.get(style) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** For a pack of colours alone: each becomes the next card of its colour from a new pack. */
export function fillInCards(parts: readonly Part[]): Part[] {
  const isProse = proseTest(parts);
  const colourless = (part: Part): boolean => isProse(part) && !coloursIn(part.word);
  const perRow = new Map<number, number>();
  for (const part of parts)
    perRow.set(part.row, (perRow.get(part.row) ?? 0) + coloursOfPart(part).length);
  // "Red and black, by R. B. Smith" is a title. A line of prose counts only if it holds half the pack.
  const titles = new Set(
    parts
      .filter(colourless)
      .map(({ row }) => row)
      .filter((row) => (perRow.get(row) ?? 0) < PACK.length / 2),
  );

  const piles = { R: PACK.filter(isRed), B: PACK.filter((card) => !isRed(card)) };
  const dealt = { R: 0, B: 0 };
  return parts.flatMap((part): Part[] => {
    const colours = titles.has(part.row) ? [] : coloursOfPart(part);
    if (colours.length === 0) return part.kind === 'card' ? [] : [part];
    return colours.map((colour) => {
      const card = at(piles[colour], dealt[colour]++ % piles[colour].length);
      return { kind: 'card', text: colour, card, style: 'colour', line: part.line, row: part.row };
    });
  });
}

function coloursOfPart(part: Part): Colour[] {
  return (part.kind === 'word' && coloursIn(part.word)) || [];
}
