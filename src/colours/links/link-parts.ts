import { PACK } from '../../cards/card.ts';
import { type Deck, toDeck } from '../../cards/deck.ts';
import { parseSeed, type Seed } from '../../cards/seed.ts';
import { fromBase64, toBase64 } from '../../shared/base64.ts';
import { hexDigest } from '../../shared/digest.ts';
import { at } from '../../shared/lists.ts';

// The parts that the colour game's links share. Their formats must never change, and docs/api.md
// describes them.

const PLAIN_SEED = /^[A-Za-z0-9-]+$/;
/** One letter for each card of a new pack, so capitals are the red cards. */
const CARD_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const CHECK_LENGTH = 8;

export const DAMAGED_LINK =
  'This link is damaged: it was cut short or mistyped. Copy the whole link and try again.';

export function withCheck(path: string): string {
  return `${path}/${hexDigest(path, CHECK_LENGTH)}`;
}

export function formatSeedPart(seed: Seed): string {
  return PLAIN_SEED.test(seed) ? `s-${seed}` : `b-${toBase64(seed)}`;
}

export function parseSeedPart(part: string): Seed {
  return parseSeed(part.startsWith('b-') ? fromBase64(part.slice(2)) : part.slice(2));
}

export function formatDeckPart(deck: Deck): string {
  return `d-${deck.map((card) => CARD_LETTERS[PACK.indexOf(card)]).join('')}`;
}

export function parseDeckPart(part: string): Deck {
  return toDeck([...part.slice(2)].map((letter) => at(PACK, CARD_LETTERS.indexOf(letter))));
}

/**
 * Parses a path, or gives `undefined` if the link is damaged. Formatting the result and comparing
 * it with the path verifies the check value, and rejects any other spelling.
 */
export function parseLink<T>(
  path: string,
  parse: () => T,
  format: (value: T) => string,
): T | undefined {
  try {
    const value = parse();
    return format(value) === path ? value : undefined;
  } catch {
    return undefined;
  }
}
