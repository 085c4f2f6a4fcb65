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

/** What a Cyrillic or an Arabic keyboard has in place of a code's marks. */
const LOOK_ALIKES = { typed: 'ВСНКМРТХУЗ٣٤٦٧٩', meant: 'BCHKMPTXY334679' };

const IN_LINK = /(?:[?&]code=|\/join\W*|\/t\/)(\w{3}[ -]?\w{3})\b/i;

/** In any letter case, with the spaces or hyphens that people add, or in a pasted invite. */
export function parseCode(text: string, of: 'class' | 'table'): string {
  const code = (IN_LINK.exec(text)?.[1] ?? text)
    .normalize('NFKC')
    .replace(/[\s\p{Cf}-]/gu, '')
    .toUpperCase()
    .replace(/./g, (mark) => LOOK_ALIKES.meant[LOOK_ALIKES.typed.indexOf(mark)] ?? mark);
  if (new RegExp(`^[A-Z0-9]{${CODE_LENGTH}}$`).test(code)) return code;
  throw new BadInput(
    `${quote(text.trim())} is not a ${of} code. It has six letters and digits.`,
    'code',
  );
}

/** How long a class is kept, and so how long a browser keeps a code's token. A table goes sooner. */
export const KEPT_DAYS = 30;
export const KEPT_MS = KEPT_DAYS * 24 * 60 * 60 * 1000;
