import { BadInput } from '../../shared/bad-input.ts';
import { parseKeyword, parseWhole } from '../../shared/text.ts';
import type { Faces } from '../faces.ts';

export const SOURCES = ['pack', 'coins'] as const;
/** A pack is half red and half black, and no card is put back. Every toss of a coin is even. */
export type ColourSource = (typeof SOURCES)[number];

/** Where a game's colours come from, and how many cards or tosses it lasts. */
export interface Supply {
  readonly source: ColourSource;
  readonly size: number;
}

export const FULL_PACK: Supply = { source: 'pack', size: 52 };
export const SMALLEST_SIZE = 6;
export const LARGEST_SIZE = 208;

export function parseSource(text: string): ColourSource {
  return parseKeyword(text, SOURCES);
}

export function parseSize(text: string): number {
  return parseWhole(text, SMALLEST_SIZE, LARGEST_SIZE);
}

export function toSupply(source = FULL_PACK.source, size = FULL_PACK.size): Supply {
  if (source === 'coins' || size % 2 === 0) return { source, size };
  throw new BadInput(
    `A pack is half red and half black, so it cannot have ${size} cards. Use ${size - 1} or ${size + 1}, or coins.`,
    'size',
  );
}

export function isFullPack({ source, size }: Supply): boolean {
  return source === FULL_PACK.source && size === FULL_PACK.size;
}

/** Gives `52 cards` or `10 tosses`. */
export function formatSupply({ source, size }: Supply): string {
  return `${size} ${source === 'pack' ? 'cards' : 'tosses'}`;
}

export function facesOf({ source }: Pick<Supply, 'source'>): Faces {
  return source === 'coins' ? 'coins' : 'colours';
}
