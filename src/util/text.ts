import { BadInput, unlessBad } from './bad-input.ts';
import { listOf, quote } from './words.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });
const SAVE_AS_TEXT = 'Save or paste it as plain text.';
const RUN_IT = 'Run it, and save what it prints.';
/** What people send by mistake, by its first bytes in hexadecimal. */
const BINARY_FILES = [
  [/^504b0304|^d0cf11e0/, 'a Word, Excel or zip file', SAVE_AS_TEXT],
  [/^25504446/, 'a PDF', SAVE_AS_TEXT],
  [/^89504e47|^ffd8ff|^47494638/, 'a picture', SAVE_AS_TEXT],
  // Linux, Windows, macOS, Java, and Python of any version.
  [
    /^7f454c46|^4d5a..00|^c[ef]faedfe|^cafebabe|^..0[c-f]0d0a0[0-3]00/,
    'a compiled program',
    RUN_IT,
  ],
] as const;

/** Reads UTF-8 with or without a byte-order mark, or UTF-16 with one. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return decoderFor(bytes).decode(bytes);
  } catch {
    throw new BadInput('These bytes are not valid text. Save or send the text as UTF-8.');
  }
}

/**
 * For a pack or a transcript, where a wrong guess cannot go unnoticed. It also reads UTF-16
 * without a mark, and takes anything else for Windows-1252, as Excel and Notepad once wrote.
 */
export function decodeFile(bytes: Uint8Array): string {
  const start = Array.from(bytes.subarray(0, 6), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
  const [, kind, advice] = BINARY_FILES.find(([pattern]) => pattern.test(start)) ?? [];
  if (kind) throw new BadInput(`This is ${kind}, and not text. ${advice}`);
  const zeros = (parity: number): number =>
    bytes.slice(0, 64).filter((byte, i) => byte === 0 && i % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (even + odd > 8) return new TextDecoder(odd > even ? 'utf-16le' : 'utf-16be').decode(bytes);
  return unlessBad(() => decodeText(bytes)) ?? new TextDecoder('windows-1252').decode(bytes);
}

function decoderFor(bytes: Uint8Array): TextDecoder {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le', { fatal: true });
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be', { fatal: true });
  return utf8;
}

/** One line of a user's own text, such as a seed or a name: trimmed, in NFC, and within `limit`. */
export function parseLine(text: string, noun: string, limit: number): string {
  const line = text.trim().normalize('NFC');
  if (line === '') throw new BadInput(`The ${noun} is blank. Use 1 to ${limit} characters.`);
  if (/\p{Cs}/u.test(line)) {
    throw new BadInput(`The ${noun} ${quote(line)} holds half a character. Send it as UTF-8.`);
  }
  if (/\p{Cc}/u.test(line)) {
    throw new BadInput(
      `The ${noun} ${quote(line)} holds a control character, such as a tab or a line break. Use one line of plain text.`,
    );
  }
  if (line.length > limit && [...line].length > limit) {
    throw new BadInput(
      `The ${noun} ${quote(line)} has ${[...line].length} characters. Use at most ${limit}.`,
    );
  }
  return line;
}

/** One of a fixed set of words, in any letter case and with stray spaces. */
export function parseKeyword<const Word extends string>(
  text: string,
  words: readonly Word[],
): Word {
  const wanted = text.trim().toLowerCase();
  const word = words.find((candidate) => candidate.toLowerCase() === wanted);
  if (word) return word;
  throw new BadInput(`${quote(text.trim())} is not a choice here. Use ${listOf(words, 'or')}.`);
}

/** A whole number in digits, from `min` to `max`. */
export function parseWhole(text: string, min: number, max: number): number {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw new BadInput(`${quote(text.trim())} is not a whole number from ${min} to ${max}.`);
}

/** For a seed from a link. A browser turns an escape that is not UTF-8 into U+FFFD without a word. */
export function checkLinkedSeed(seed: string): string {
  if (!seed.includes('\uFFFD')) return seed;
  throw new BadInput('The seed in this link is not valid UTF-8. Type it in again.', 'seed');
}
