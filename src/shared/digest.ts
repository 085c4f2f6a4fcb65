import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { encodeText } from './bytes.ts';

/** The first hex digits, or all 64, of the SHA-256 of the text's UTF-8. */
export function hexDigest(text: string, digits = 64): string {
  return bytesToHex(sha256(encodeText(text)).slice(0, digits / 2));
}
