import { BadInput } from '../shared/bad-input.ts';
import { parseLine } from '../shared/text.ts';

// People’s names, as they are typed, searched and told apart.

export const NAME_LIMIT = 24;

/** Characters that take no room, and those that show as a space: the last two are Braille's and music's. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
const BLANK = /[\s\p{Cc}\u2800\u{1D159}]+/gu;

export function parseName(text: string): string {
  const name = parseLine(text, 'name', NAME_LIMIT);
  if (name.replace(UNSEEN, '').replace(BLANK, '').replace(/\p{M}/gu, '') !== '') return name;
  throw new BadInput('The name is invisible. Use at least one character that can be seen.');
}

/** Letters whose stroke or tail is not a separate mark in Unicode. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ħ: 'h',
  ς: 'σ',
  ß: 'ss',
};

/** A name as it is searched: without letter case, accents, or differences that a keyboard makes. */
export function foldName(name: string): string {
  return name
    .replace(UNSEEN, '')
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
    name.replace(UNSEEN, '').normalize('NFKC').replace(BLANK, '').toLowerCase().toUpperCase();
  return bare(one) === bare(other);
}
