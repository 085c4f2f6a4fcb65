import { LANGUAGES } from '../colours/reading/languages.ts';
import { coloursOf, type Sequence } from '../colours/sequence.ts';

/** A way to write a pick: a word for each colour, and what stands between them. */
export interface Spelling {
  readonly red: string;
  readonly black: string;
  readonly between: string;
}

const WORDS = { red: 'red', black: 'black' };
const LETTERS = { red: 'R', black: 'B' };

export function spell(pick: Sequence, { red, black, between }: Spelling): string {
  return coloursOf(pick)
    .map((colour) => (colour === 'R' ? red : black))
    .join(between);
}

/** The usual forms, and then those of any other language whose colours the program's source names. */
export function spellingsFor(source: string): Spelling[] {
  const text = source.toLowerCase();
  const local = LANGUAGES.map(({ colours }) =>
    colours.split(' ').map((list) => list.split('/')[0] ?? ''),
  )
    .filter((words) => words.every((word) => word && text.includes(word)))
    .slice(0, 2)
    .flatMap(([red = '', black = '']) => [
      ...joined({ red, black }, '\n', ' '),
      ...joined(
        { red: red.charAt(0).toUpperCase(), black: black.charAt(0).toUpperCase() },
        '',
        '\n',
      ),
    ]);
  return [
    ...joined(WORDS, '\n', ' '),
    ...joined(LETTERS, '', '\n', ' '),
    ...joined(WORDS, ','),
    ...joined(LETTERS, ','),
    ...joined({ red: 'r', black: 'b' }, '', '\n'),
    ...joined({ red: 'Red', black: 'Black' }, '\n'),
    ...local,
  ];
}

function joined(words: Omit<Spelling, 'between'>, ...separators: string[]): Spelling[] {
  return separators.map((between) => ({ ...words, between }));
}
