import { hexDigest } from '../../shared/digest.ts';
import { formatCount } from '../../shared/figures.ts';

// A code is `v1-LENGTH-CHECK-CHOICES`, where the letter says what it holds. The length comes early,
// so that a link that was cut can be told from one that was altered.

export interface CodeKind {
  readonly letter: string;
  /** What the code holds, as a refusal names it. */
  readonly noun: string;
  refusal(message: string): Error;
}

const CHECK_DIGITS = 8;
const AFTER_LETTER = /^1-(\d+)-([0-9a-f]{8})-([0-9A-Za-z]+)$/;
const CUT_HEADER = /^(1(-\d*(-[0-9a-f]{0,8}-?)?)?)?$/;

export function seal({ letter }: CodeKind, choices: string): string {
  return `${letter}1-${choices.length}-${hexDigest(choices, CHECK_DIGITS)}-${choices}`;
}

/** Gives a code's choices, if it has at most `limit` characters and is as it was written. */
export function unseal({ letter, noun, refusal }: CodeKind, code: string, limit: number): string {
  if (code.length > limit)
    throw refusal(`This link is too long. Its code may have ${formatCount(limit)} characters.`);
  const rest = code.startsWith(letter) ? code.slice(1) : code;
  const [, length, check, choices = ''] = AFTER_LETTER.exec(rest) ?? [];
  if (CUT_HEADER.test(rest) || choices.length < Number(length))
    throw refusal(`This link was cut short, so part of the ${noun} is missing. Copy all of it.`);
  if (/^([2-9]|\d\d+)-/.test(rest))
    throw refusal('This link is in a newer format than this site reads.');
  if (choices.length !== Number(length) || check !== hexDigest(choices, CHECK_DIGITS))
    throw refusal(`This link was altered, so it no longer holds its ${noun}. Copy it again.`);
  return choices;
}
