import { at } from '../../shared/lists.ts';

// A run of choices is one whole number in mixed radix: a choice among five multiplies it by five.
// So no room is spent on an option that was not there.

const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(ALPHABET.length);

/** Gives a number below `options`. A writer records `known` and gives it back, and a reader ignores it. */
export type Choose = (options: number, known: number | undefined) => number;

/** Spells the choices that `walk` makes, in letters and digits, which no chat or mail program mangles. */
export function writeChoices(walk: (choose: Choose) => unknown): string {
  const choices: [options: number, chosen: number][] = [];
  walk((options, known = -1) => {
    if (known < 0 || known >= options) throw new RangeError(`No option ${known} of ${options}.`);
    choices.push([options, known]);
    return known;
  });
  // The 1 that is left at the end tells a reader that it used every choice, and no more.
  let number = choices.reduceRight(
    (rest, [options, chosen]) => rest * BigInt(options) + BigInt(chosen),
    1n,
  );
  let text = '';
  for (; number > 0n; number /= BASE) text = at(ALPHABET, Number(number % BASE)) + text;
  return text;
}

/** Runs `walk` on the choices in a text of letters and digits. It throws unless they are exactly enough. */
export function readChoices<T>(text: string, walk: (choose: Choose) => T): T {
  let number = [...text].reduce((high, digit) => high * BASE + BigInt(ALPHABET.indexOf(digit)), 0n);
  const read = walk((options) => {
    const chosen = Number(number % BigInt(options));
    number /= BigInt(options);
    if (number === 0n) throw new RangeError('Too few choices.');
    return chosen;
  });
  if (number !== 1n) throw new RangeError('Too many choices.');
  return read;
}
