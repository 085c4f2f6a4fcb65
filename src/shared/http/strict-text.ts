import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { BadInput } from '../bad-input.ts';

/** UTF-8, or what a byte-order mark names. Nothing is guessed, since a misread seed would deal another game. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new BadInput('These bytes are not valid text. Save or send the text as UTF-8.');
  }
}
