import { bytesToHex } from '@noble/hashes/utils.js';
import { drawCode } from '../shared/codes.ts';
import { parseSeed, type Seed } from './seed.ts';
import { seededStream } from './stream.ts';

/** For whatever lets its holder move, or see a hand. */
export const SECRET_BITS = 128;

/** Random bits as lower-case hex. */
export function freshToken(bits: number): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(bits / 8)));
}

/** 96 bits keep a colour game’s permalink within 60 characters. */
export function freshSeed(bits = 96): Seed {
  return parseSeed(freshToken(bits));
}

export function freshCode(): string {
  return drawCode(seededStream(freshSeed(), 'code'));
}
