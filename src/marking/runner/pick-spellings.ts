import { LANGUAGES } from '../../colours/reading/languages.ts';
import { allSequences, coloursOf, type Sequence } from '../../colours/sequence.ts';

/** Gives the lines to type for a pick. */
export type PickSpelling = (pick: Sequence) => string[];

/** Makes a spelling for each separator, with these words for the colours. */
function spellings(red: string, black: string, ...separators: string[]): PickSpelling[] {
  return separators.map(
    (between) => (pick) =>
      coloursOf(pick)
        .map((colour) => (colour === 'R' ? red : black))
        .join(between)
        .split('\n'),
  );
}

/** A pick's number in a menu of all eight, from RRR to BBB. */
const numbered: PickSpelling = (pick) => [`${1 + allSequences(3).toReversed().indexOf(pick)}`];

/** The spellings to try, likeliest first, with another language's if the source uses its words. */
export function spellingsFor(source: string): PickSpelling[] {
  const text = source.toLowerCase();
  const local = LANGUAGES.map(({ colours }) =>
    colours.split(' ').map((list) => list.split('/')[0] ?? ''),
  )
    .filter((words) => words.every((word) => word && text.includes(word)))
    .slice(0, 2)
    .flatMap(([red = '', black = '']) => [
      ...spellings(red, black, '\n', ' '),
      ...spellings(red.charAt(0).toUpperCase(), black.charAt(0).toUpperCase(), '', '\n', ' '),
    ]);
  return [
    ...spellings('red', 'black', '\n', ' '),
    ...spellings('R', 'B', '', '\n', ' '),
    ...local,
    ...spellings('red', 'black', ','),
    ...spellings('R', 'B', ','),
    ...spellings('r', 'b', '', '\n'),
    ...spellings('Red', 'Black', '\n'),
    ...spellings('1', '2', '\n'),
    ...spellings('0', '1', '\n'),
    ...spellings('1', '0', '\n'),
    numbered,
  ];
}
