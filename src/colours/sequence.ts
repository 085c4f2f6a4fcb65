import { type Card, isRed } from '../cards/card.ts';
import { BadInput } from '../shared/bad-input.ts';
import { range } from '../shared/lists.ts';
import { plural, quote } from '../shared/words.ts';

export const COLOURS = ['R', 'B'] as const;
export type Colour = (typeof COLOURS)[number];

declare const checkedRun: unique symbol;
declare const checked: unique symbol;
/** One to six tosses of a coin, as colours: `RR` is two heads. */
export type Run = string & { readonly [checkedRun]: true };
/** Three to five colours, as letters: `RBR`. The game with cards takes only these. */
export type Sequence = Run & { readonly [checked]: true };

export const LONGEST_RUN = 6;

export const LENGTHS = [3, 4, 5] as const;
export type Length = (typeof LENGTHS)[number];

const SEPARATORS = /[\s,;./\-–—"'“”[\]\p{Variation_Selector}]+/u;

/** The words that are accepted as colours, and the advice that is given for any other word. */
interface Notation {
  readonly names: RegExp;
  readonly advice: string;
}

const COLOURS_ONLY: Notation = {
  names: /red|black|r|b|🔴|⚫/giu,
  advice: 'Use red or black, as in "red black red".',
};

/** The odds cover coins too, where heads stands for red. */
export const COLOURS_OR_TOSSES: Notation = {
  names: /red|black|heads?|tails?|[rbht🔴⚫]/giu,
  advice: 'Use red or black, or heads or tails, as in "red black red".',
};

export function nameColour(colour: Colour): 'red' | 'black' {
  return colour === 'R' ? 'red' : 'black';
}

export function colourOf(card: Card): Colour {
  return isRed(card) ? 'R' : 'B';
}

export function opposite(colour: Colour): Colour {
  return colour === 'R' ? 'B' : 'R';
}

export function coloursOf(sequence: Run): Colour[] {
  return [...sequence] as Colour[];
}

/** Gives words such as `red black red`. */
export function formatSequence(sequence: Sequence): string {
  return IN_WORDS.get(sequence) ?? sequence;
}

/** Reads `RBR`, `r,b,r`, `Red, Black, Red`, `red-black-red` or `🔴⚫🔴`. */
export function parseSequence(text: string): Sequence {
  return IN_WORDS.has(text) ? (text as Sequence) : toSequence(parseColours(text));
}

/** Reads `HTH` or `heads tails heads` as well. */
export function parseTosses(text: string): Sequence {
  return toSequence(parseColours(text, COLOURS_OR_TOSSES));
}

/** Reads a run for a race, in colours or in heads and tails. */
export function parseRun(text: string): Run {
  const run = parseColours(text, COLOURS_OR_TOSSES).join('');
  if (run.length >= 1 && run.length <= LONGEST_RUN) return run as Run;
  throw new BadInput(
    `${quote(text.trim())} has ${run.length} tosses. Use 1 to ${LONGEST_RUN}, as in "HTH".`,
  );
}

export function isSequence(run: Run): run is Sequence {
  return IN_WORDS.has(run);
}

export function parseColour(text: string): Colour {
  const [colour, ...rest] = parseColours(text);
  if (colour && rest.length === 0) return colour;
  throw new BadInput(`${quote(text)} is not one colour. Use red or black.`);
}

/** Reads any number of colours, in any spelling that a sequence may have. */
export function parseColours(text: string, notation = COLOURS_ONLY): Colour[] {
  // NFKC turns the full-width letters of an East Asian keyboard into plain ones.
  return text
    .normalize('NFKC')
    .split(SEPARATORS)
    .flatMap((word) => {
      const names = word.match(notation.names) ?? [];
      if (names.join('') !== word) {
        throw new BadInput(`${quote(word)} is not a colour. ${notation.advice}`);
      }
      return names.map((name) => (/^[rh🔴]/iu.test(name) ? 'R' : 'B'));
    });
}

export function toSequence(colours: readonly Colour[]): Sequence {
  const letters = colours.join('');
  if (LENGTHS.some((length) => length === letters.length)) return letters as Sequence;
  throw new BadInput(
    `${quote(letters)} has ${plural(letters.length, 'colour')}. Use 3 to 5, as in "red black red".`,
  );
}

/** Cuts a pick, or lengthens it with the colours of `RBRBR`. */
export function withLength(colours: readonly Colour[], length: number): Colour[] {
  return range(length).map((place) => colours[place] ?? (place % 2 === 0 ? 'R' : 'B'));
}

export function resize(sequence: Sequence, length: number): Sequence {
  return toSequence(withLength(coloursOf(sequence), length));
}

export function swapColours(sequence: Sequence): Sequence {
  return toSequence(coloursOf(sequence).map(opposite));
}

const byLength = new Map<number, readonly Sequence[]>(
  LENGTHS.map((length) => [length, allRuns(length) as Sequence[]]),
);

/** Every sequence in words. It also lets `parseSequence` accept plain letters with one look-up. */
const IN_WORDS = new Map<string, string>(
  [...byLength.values()]
    .flat()
    .map((sequence) => [sequence, coloursOf(sequence).map(nameColour).join(' ')]),
);

/** Every run of a length, in alphabetical order. */
export function allRuns(length: number): Run[] {
  return range(2 ** length).map((bits) => {
    const binary = bits.toString(2).padStart(length, '0');
    return binary.replaceAll('0', 'B').replaceAll('1', 'R') as Run;
  });
}

/** Every sequence of a length, in alphabetical order. */
export function allSequences(length: number): readonly Sequence[] {
  return byLength.get(length) ?? [];
}

/** The sequences that may be played against this one, in alphabetical order. */
export function rivalsOf(sequence: Sequence): Sequence[] {
  return allSequences(sequence.length).filter((other) => other !== sequence);
}
