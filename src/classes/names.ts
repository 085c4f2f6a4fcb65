import { BadInput } from '../util/bad-input.ts';
import { at, range, sum } from '../util/lists.ts';
import { quote } from '../util/words.ts';

/** No two look alike, and with no vowels a code spells no word. */
const CODE_MARKS = 'BCDFHJKMNPQRTVWXY34679';
const CODE_LENGTH = 6;

export function drawCode(below: (n: number) => number): string {
  return range(CODE_LENGTH)
    .map(() => CODE_MARKS.charAt(below(CODE_MARKS.length)))
    .join('');
}

/** In any letter case, and with the spaces or hyphens that people add. */
export function parseCode(text: string): string {
  const code = text.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  if (new RegExp(`^[A-Z0-9]{${CODE_LENGTH}}$`).test(code)) return code;
  throw new BadInput(
    `${quote(text.trim())} is not a class code. It has six letters and digits, as the board shows.`,
    'code',
  );
}

// Their counts share no factor, so counting through both at once meets every pair before any repeats.
const LOOKS =
  'Amber Azure Brave Bright Calm Clever Coral Daring Eager Emerald Gentle Golden Indigo Jade Jolly Keen Lively Lucky Merry Nimble Noble Plucky Quick Scarlet Silver Sunny Swift Violet Wise'.split(
    ' ',
  );
const CREATURES =
  'Badger Bison Crane Dolphin Eagle Falcon Finch Fox Gecko Hare Hawk Heron Ibis Jaguar Koala Lark Lion Lynx Marten Otter Owl Panda Puffin Raven Robin Seal Swan Tiger Wolf Wren Zebra'.split(
    ' ',
  );

/** The name of the class's nth pupil to join. No other in that class has it. */
export function nickname(code: string, number: number): string {
  const place = number + sum([...code].map((mark, index) => mark.charCodeAt(0) * 7 ** index));
  const name = `${at(LOOKS, (place * 11) % LOOKS.length)} ${at(CREATURES, (place * 12) % CREATURES.length)}`;
  const lap = Math.floor(number / (LOOKS.length * CREATURES.length));
  return lap === 0 ? name : `${name} ${lap + 1}`;
}
