import { BadInput, inField } from './bad-input.ts';
import { listOf, quote } from './words.ts';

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

/** A count as people write it: `10000`, `10,000` or `10 000`. */
export function parseCount(text: string, min: number, max: number): number {
  return parseWhole(text.trim().replace(/(\d)[,\s](?=\d{3}\b)/g, '$1'), min, max);
}

/** Reads one field of a link's query. A blank one is absent. */
export function readLinked<T>(
  query: ReadonlyMap<string, string>,
  name: string,
  parse: (text: string) => T,
): T | undefined {
  const text = query.get(name)?.trim();
  return text ? inField(name, () => parse(text)) : undefined;
}

/** Refuses a link's seed if it holds U+FFFD, which a browser silently puts for an invalid escape. */
export function checkLinkedSeed(seed: string): string {
  if (!seed.includes('\uFFFD')) return seed;
  throw new BadInput('The seed in this link is not valid UTF-8. Type it in again.', 'seed');
}
