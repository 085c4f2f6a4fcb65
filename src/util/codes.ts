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

/** In any letter case, and with the spaces or hyphens that people add. */
export function parseCode(text: string, of: 'class' | 'table'): string {
  const code = text.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  if (new RegExp(`^[A-Z0-9]{${CODE_LENGTH}}$`).test(code)) return code;
  throw new BadInput(
    `${quote(text.trim())} is not a ${of} code. It has six letters and digits.`,
    'code',
  );
}
