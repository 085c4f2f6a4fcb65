import { isRed, PACK } from '../../cards/card.ts';
import { at, sum, tally } from '../../util/lists.ts';
import type { Side } from '../match-up.ts';
import type { Colour } from '../sequence.ts';
import { asWord, proseTest } from './prose.ts';
import type { Token } from './tokens.ts';
import type { Meaning, Vocabulary } from './vocabulary.ts';

// Stage 3, for a text that has colours and no cards.

const LONGEST_PICK = 5;

/** Each colour that was turned becomes the next card of that colour from a new pack. */
export function fillInCards(tokens: readonly Token[], vocabulary: Vocabulary): Token[] {
  const turned = turnedColours(tokens, vocabulary);
  const piles = { R: PACK.filter(isRed), B: PACK.filter((card) => !isRed(card)) };
  const dealt = { R: 0, B: 0 };
  return tokens.flatMap((token, index): Token[] => {
    const colours = [...at(turned, index)] as Colour[];
    if (colours.length === 0) return [asWord(token)];
    return colours.map((colour) => {
      const card = at(piles[colour], dealt[colour]++ % piles[colour].length);
      const { line, row } = token;
      return { kind: 'card', text: colour, card, style: 'colour', line, row };
    });
  });
}

/**
 * The colours that each token turns. Titles and announcements name colours too, and no one rule
 * finds them in every text. So a few are tried, and the one that leaves nearest to 52 is taken.
 */
function turnedColours(tokens: readonly Token[], vocabulary: Vocabulary): string[] {
  const meanings = tokens.map((token) =>
    token.kind === 'word' ? vocabulary.meaningOf(token.word) : {},
  );
  const colours = withoutPicks(tokens, meanings);
  const perRow = tally(
    tokens.flatMap(({ row }, index) => Array.from(at(colours, index), () => row)),
  );
  const isProse = proseTest(tokens, vocabulary);
  const proseRows = new Set(tokens.filter(isProse).map(({ row }) => row));
  const firstNames = new Map<number, number>();
  for (const [index, { row }] of tokens.entries()) {
    if (meanings[index]?.side && !firstNames.has(row)) firstNames.set(row, index);
  }
  const gameRow = tokens.find(
    ({ row }, index) => colours[index] && index > 0 && colours[index - 1] && perRow.has(row),
  )?.row;

  const isTitle = (row: number): boolean =>
    proseRows.has(row) && (perRow.get(row) ?? 0) < PACK.length / 2;
  const isBeforeGame = (row: number): boolean => proseRows.has(row) && row < (gameRow ?? 0);
  const rules: ((row: number, index: number) => boolean)[] = [
    isTitle,
    isBeforeGame,
    (row, index) => isBeforeGame(row) || index > (firstNames.get(row) ?? index),
  ];
  const error = (each: readonly string[]): number =>
    Math.abs(PACK.length - sum(each.map(({ length }) => length)));
  return rules
    .map((isPassedOver) =>
      tokens.map(({ row }, index) => (isPassedOver(row, index) ? '' : at(colours, index))),
    )
    .reduce((best, next) => (error(next) < error(best) ? next : best));
}

/** Leaves out the picks, as in "User chose red black red", and the prompt that comes before them. */
function withoutPicks(tokens: readonly Token[], meanings: readonly Meaning[]): string[] {
  const colours = meanings.map((meaning) => meaning.colours ?? '');
  const picked = new Set<Side>();
  for (const [index, { side }] of meanings.entries()) {
    if (!side) continue;
    const { start, end, count } = runAfter(index, tokens, meanings);
    // Once a side has picked, the row after its name is the next trick.
    const isNextTrick = picked.has(side) && tokens[start]?.row !== tokens[index]?.row;
    if (count === 0 || count > LONGEST_PICK || isNextTrick) continue;
    const isOpening =
      picked.size === 0 && colours.slice(0, start).join('').length < PACK.length / 4;
    colours.fill('', isOpening ? 0 : start, end);
    picked.add(side);
  }
  return colours;
}

/** The tokens of the colours that follow a name, and how many colours they are. */
function runAfter(
  name: number,
  tokens: readonly Token[],
  meanings: readonly Meaning[],
): Record<'start' | 'end' | 'count', number> {
  let start = name + 1;
  while (meanings[start]?.sense === 'small') start++;
  let [end, count] = [start, 0];
  while (meanings[end]?.colours && (count < 3 || tokens[end]?.row === tokens[start]?.row)) {
    count += meanings[end++]?.colours?.length ?? 0;
  }
  return { start, end, count };
}
