import { BadInput } from '../shared/bad-input.ts';
import { parseLine } from '../shared/text.ts';

export const NAME_LIMIT = 24;

/** These match zero-width and blank characters. U+2800 and U+1D159 are Braille's and music's blanks. */
const ZERO_WIDTH = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
const BLANK = /[\s\p{Cc}\u2800\u{1D159}]+/gu;

export function parseName(text: string): string {
  const name = parseLine(text, 'name', NAME_LIMIT);
  if (name.replace(ZERO_WIDTH, '').replace(BLANK, '').replace(/\p{M}/gu, '') !== '') return name;
  throw new BadInput('The name is invisible. Use at least one character that can be seen.');
}

/** Unicode normalisation does not reduce these letters to plain ones. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ħ: 'h',
  ς: 'σ',
  ß: 'ss',
};

/** Normalises a name for searching, ignoring case, accents and styles of quote or dash. */
export function foldName(name: string): string {
  return name
    .replace(ZERO_WIDTH, '')
    .replace(/[‘’‛ʼʻ′`´]/g, "'")
    .replace(/[“”„]/g, '"')
    .normalize('NFKD')
    .replace(/\p{Dash}/gu, '-')
    .replace(/\p{Mn}/gu, '')
    .toUpperCase()
    .toLowerCase()
    .replace(/[øłđħςß]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(BLANK, ' ')
    .trim()
    .normalize('NFC');
}

/** Whether two names differ in nothing but letter case and spacing. */
export function isSameName(one: string, other: string): boolean {
  const bare = (name: string): string =>
    name.replace(ZERO_WIDTH, '').normalize('NFKC').replace(BLANK, '').toLowerCase().toUpperCase();
  return bare(one) === bare(other);
}
