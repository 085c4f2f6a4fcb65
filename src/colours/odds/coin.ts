import { BadInput } from '../../shared/bad-input.ts';
import { quote } from '../../shared/words.ts';
import { type Fraction, toFraction } from './fraction.ts';

// A coin is given by its chance of heads. Red stands for heads.

export const FAIR: Fraction = [1n, 2n];

/** This bounds the length of a race's fractions, and so the work of finding them. */
const MOST_CHARACTERS = 40;

export function isFair([top, bottom]: Fraction): boolean {
  return 2n * top === bottom;
}

/** Reads a chance from 1/100 to 99/100 exactly: `0.6`, `.6`, `0,6`, `2/3`, `⅔` or `60%`. */
export function parseChance(text: string): Fraction {
  const refuse = (fault: string): BadInput => new BadInput(`${quote(text.trim())} ${fault}`);
  // NFKC turns full-width digits into plain ones, and ⅔ into 2⁄3.
  const plain = text.normalize('NFKC').trim();
  if (plain.length > MOST_CHARACTERS) {
    throw refuse(`is too long. Use at most ${MOST_CHARACTERS} characters.`);
  }
  const [top, bottom] = readNumber(plain) ?? [0n, 0n];
  if (bottom === 0n) throw refuse('is not a chance. Write it as 0.6, 2/3 or 60%.');
  if (100n * top >= bottom && 100n * top <= 99n * bottom) return toFraction(top, bottom);
  const mayBePercent = !/[%/⁄]/.test(plain) && top >= bottom && top <= 99n * bottom;
  throw refuse(
    `is not a chance from 1/100 to 99/100.${mayBePercent ? ` For a percentage, write ${plain}%.` : ''}`,
  );
}

function readNumber(text: string): [top: bigint, bottom: bigint] | undefined {
  const [, top, bottom] = /^(\d+) *[/⁄] *(\d+)$/.exec(text) ?? [];
  if (top && bottom) return [BigInt(top), BigInt(bottom)];
  const [, units = '', decimals = '', percent] = /^(\d*)(?:[.,](\d+))? *(%)?$/.exec(text) ?? [];
  if (!units && !decimals) return undefined;
  return [BigInt(units + decimals), 10n ** BigInt(decimals.length + (percent ? 2 : 0))];
}
