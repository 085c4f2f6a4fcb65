import { parseLine } from '../shared/text.ts';

declare const checked: unique symbol;
/** Text that has been trimmed, normalised and checked, so that it always hashes the same way. */
export type Seed = string & { readonly [checked]: true };

export const SEED_LIMIT = 128;

export function parseSeed(text: string): Seed {
  return parseLine(text, 'seed', SEED_LIMIT) as Seed;
}
