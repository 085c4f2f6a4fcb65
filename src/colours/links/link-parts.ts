import { PACK } from '../../cards/card.ts';
import { type Deck, toDeck } from '../../cards/deck.ts';
import { parseSeed, type Seed } from '../../cards/seed.ts';
import { fromBase64, toBase64 } from '../../shared/base64.ts';
import { hexDigest } from '../../shared/digest.ts';
import { at } from '../../shared/lists.ts';

// What every link of the colour game is spelled with. It is frozen: docs/api.md describes it.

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
 * What `read` makes of a path, or `undefined` if the link is damaged. Writing the link again
 * tests the check value, and leaves each thing with one spelling.
 */
export function readLink<T>(
  path: string,
  read: () => T,
  write: (value: T) => string,
): T | undefined {
  try {
    const value = read();
    return write(value) === path ? value : undefined;
  } catch {
    return undefined;
  }
}
