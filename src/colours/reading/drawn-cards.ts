import { cardsIn, tokenise } from './tokens.ts';

// Reads cards that are drawn as boxes side by side, with ranks in the corners and a suit between.

const SIDE = /[|│┃║]/;
const TALLEST = 9;

/** The contents of a row's boxes, or nothing if the row holds anything else. */
function cellsOf(row: string): string[] {
  return /^\s*([|│┃║][^|│┃║]{2,11}[|│┃║]\s*)+$/.test(row)
    ? row.split(SIDE).filter((_, index) => index % 2 === 1)
    : [];
}

/** The one card that a box shows, however often it repeats its rank and suit. */
function cardIn(cells: readonly string[]): string | undefined {
  const marks = [...new Set(cells.join(' ').match(/[\p{L}\p{N}]+|[♥♦♠♣♡♢♤♧]/gu))];
  const { tokens } = tokenise(marks.join(' '));
  return tokens.length === 1 ? cardsIn(tokens)[0]?.card : undefined;
}

/** Writes each row of boxes as a line of cards, and keeps the other lines where they were. */
export function unwrapDrawnCards(text: string): string {
  const rows = text.split('\n');
  for (let top = 0; top < rows.length; top++) {
    const block: string[][] = [];
    while (block.length <= TALLEST) {
      const cells = cellsOf(rows[top + block.length] ?? '');
      if (cells.length === 0 || cells.length !== (block[0] ?? cells).length) break;
      block.push(cells);
    }
    const cards =
      block.length > 1
        ? block[0]?.map((_, place) => cardIn(block.map((cells) => cells[place] ?? '')))
        : [];
    if (cards?.length && cards.every(Boolean))
      rows.splice(top, block.length, cards.join(' '), ...block.slice(1).map(() => ''));
    top += Math.max(0, block.length - 1);
  }
  return rows.join('\n');
}
