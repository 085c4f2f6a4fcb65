import { isRed, PACK } from '../../cards/card.ts';
import { at, sum } from '../../shared/lists.ts';
import type { Side } from '../match-up.ts';
import type { Colour } from '../sequence.ts';
import { asWord, proseTest } from './prose.ts';
import type { Token } from './tokens.ts';
import type { Meaning, Vocabulary } from './vocabulary.ts';

// Stage 3 of read.ts, for a text that lists colours and no cards.

const LONGEST_PICK = 5;

/** Replaces each turned colour with the next card of that colour from a new pack. */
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

/** A row of the text. `colours` has an item for each token, which is empty if it is no colour. */
interface ColourRow {
  readonly colours: readonly string[];
  readonly count: number;
  /** The sides that the row names. `named` is the index of the first name. */
  readonly sides: readonly Side[];
  readonly named: number;
  readonly hasVerb: boolean;
  readonly hasProse: boolean;
}

/** Keeps the colours that a row turns, and blanks those that it only mentions. */
type RowLayout = (row: ColourRow) => readonly string[];

const beforeName: RowLayout = ({ colours, named }) =>
  colours.map((each, index) => (index < named ? each : ''));

const LAYOUTS: readonly RowLayout[] = [
  ({ colours }) => colours,
  // An announcement repeats the sequence that matched.
  beforeName,
  // A title or a remark names a colour.
  (row) => row.colours.map((each) => (row.hasProse && row.count < PACK.length / 2 ? '' : each)),
  // The pile is printed again at every card, or the latest few follow the new one.
  (row) =>
    beforeName(row).map((each, index, all) =>
      index === all.findLastIndex(Boolean) ? each.slice(-1) : '',
    ),
  (row) =>
    beforeName(row).map((each, index, all) =>
      index === all.findIndex(Boolean) ? each.charAt(0) : '',
    ),
];

/** The colours that each token turns, by the layout that comes nearest to 26 of each colour. */
function turnedColours(tokens: readonly Token[], vocabulary: Vocabulary): string[] {
  const rows = rowsOf(tokens, vocabulary);
  const start = openingLength(rows);
  const error = (colours: readonly string[]): number =>
    sum(
      [/R/g, /B/g].map((colour) =>
        Math.abs(PACK.length / 2 - (colours.join('').match(colour)?.length ?? 0)),
      ),
    );
  return LAYOUTS.map((layout) =>
    rows.flatMap((row, index) => (index < start ? row.colours.map(() => '') : layout(row))),
  ).reduce((best, next) => (error(next) < error(best) ? next : best));
}

/** In a text that has lost its line ends, a full stop ends a row. */
function rowsOf(tokens: readonly Token[], vocabulary: Vocabulary): ColourRow[] {
  const isProse = proseTest(tokens, vocabulary);
  const isOneRow = tokens[0]?.row === tokens.at(-1)?.row;
  const starts = tokens.flatMap(({ row }, index) =>
    row !== tokens[index - 1]?.row || (isOneRow && tokens[index - 1]?.text === '.') ? index : [],
  );
  return starts.map((start, place) => {
    const own = tokens.slice(start, starts[place + 1]);
    const meanings = own.map(
      (token): Meaning => (token.kind === 'word' ? vocabulary.meaningOf(token.word) : {}),
    );
    const colours = meanings.map((meaning) => meaning.colours ?? '');
    const named = meanings.findIndex(({ side }) => side);
    return {
      colours,
      count: colours.join('').length,
      sides: meanings.flatMap(({ side }) => side ?? []),
      named: named < 0 ? own.length : named,
      hasVerb: meanings.some(({ sense }) => sense === 'win' || sense === 'trick'),
      hasProse: own.some(isProse),
    };
  });
}

/** How many rows the prompts and the picks take, as in "User chose red black red". */
function openingLength(rows: readonly ColourRow[]): number {
  const picked = new Set<Side>();
  let length = 0;
  for (const [index, row] of rows.entries()) {
    const sides = pickersIn(row, rows[index - 1]);
    if (picked.size === 2 || (picked.size > 0 && row.hasVerb && row.count > 0)) break;
    if (sides.length > 0) length = index + 1;
    for (const side of sides) picked.add(side);
  }
  return length;
}

/** The sides whose picks a row gives. The name may be on the row above the pick. */
function pickersIn(row: ColourRow, above: ColourRow | undefined): readonly Side[] {
  const { sides, hasVerb } = row.sides.length === 0 && above?.count === 0 ? above : row;
  const colours = row.colours.slice(row.sides.length > 0 ? row.named : 0).join('');
  const size = colours.length / new Set(sides).size;
  return !hasVerb && size >= 3 && size <= LONGEST_PICK ? sides : [];
}
