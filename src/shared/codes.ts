import { BadInput } from './bad-input.ts';
import { range } from './lists.ts';
import { quote } from './words.ts';

// The short codes that people type to join a class or a table.

/** No two look alike, and with no vowels a code spells no word. */
const CODE_MARKS = 'BCDFHJKMNPQRTVWXY34679';
const CODE_LENGTH = 6;

export function drawCode(randomBelow: (n: number) => number): string {
  return range(CODE_LENGTH)
    .map(() => CODE_MARKS.charAt(randomBelow(CODE_MARKS.length)))
    .join('');
}

/** What a Cyrillic keyboard has in place of a code's marks. */
const LOOK_ALIKES = { typed: 'ВСНКМРТХУЗ', meant: 'BCHKMPTXY3' };

/** Unicode lays out each script's digits in a run from 0 to 9, and some runs follow one another. */
function digitValue(digit: string): number {
  const before = String.fromCodePoint(Number(digit.codePointAt(0)) - 1);
  return /\p{Nd}/u.test(before) ? (digitValue(before) + 1) % 10 : 0;
}

function toLatinCapitals(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Nd}/gu, (digit) => String(digitValue(digit)))
    .replace(/./g, (mark) => LOOK_ALIKES.meant[LOOK_ALIKES.typed.indexOf(mark)] ?? mark);
}

const IN_LINK = /(?:[?&]code=|\/join\W*|\/t\/)(\w{3}[ -]?\w{3})\b/i;

/** In any letter case and any script's digits, with added spaces or hyphens, or in a pasted invite. */
export function parseCode(text: string, of: 'class' | 'table'): string {
  const latin = toLatinCapitals(text);
  const code = (IN_LINK.exec(latin)?.[1] ?? latin).replace(/[\s-]/g, '');
  if (new RegExp(`^[A-Z0-9]{${CODE_LENGTH}}$`).test(code)) return code;
  throw new BadInput(
    `${quote(text.trim())} is not a ${of} code. It has six letters and digits.`,
    'code',
  );
}

/** How long a class is kept, and so how long a browser keeps a code's token. A table goes sooner. */
export const KEPT_DAYS = 30;
export const KEPT_MS = KEPT_DAYS * 24 * 60 * 60 * 1000;
