import type { Colour } from './sequence.ts';

/** How the two colours are shown: as themselves, or as the sides of a coin. */
export type Faces = 'colours' | 'coins';

export const FACES: Readonly<Record<Faces, Record<Colour, { letter: string; word: string }>>> = {
  colours: { R: { letter: 'R', word: 'red' }, B: { letter: 'B', word: 'black' } },
  coins: { R: { letter: 'H', word: 'heads' }, B: { letter: 'T', word: 'tails' } },
};

/** Gives `RBR`, or `HTH` for coins. */
export function formatLetters(colours: string, faces: Faces): string {
  return [...colours].map((colour) => FACES[faces][colour as Colour].letter).join('');
}

/** Gives `red black red`, or `heads tails heads` for coins. */
export function formatWords(colours: string, faces: Faces): string {
  return [...colours].map((colour) => FACES[faces][colour as Colour].word).join(' ');
}

/** Tells how a valid pick was typed. It relies on `red` and `black` having no H or T in them. */
export function facesIn(text: string): Faces {
  return /[ht]/i.test(text.normalize('NFKC')) ? 'coins' : 'colours';
}
