import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

const encoder = new TextEncoder();
const scratch = new Uint8Array(4096);

/** UTF-8. For short text, copying out of one buffer is several times quicker than `encode`. */
export function encodeText(text: string): Uint8Array<ArrayBuffer> {
  const { read, written } = encoder.encodeInto(text, scratch);
  return read === text.length ? scratch.slice(0, written) : encoder.encode(text);
}

/** The first hex digits, or all 64, of the SHA-256 of the text's UTF-8. */
export function hexDigest(text: string, digits = 64): string {
  return bytesToHex(sha256(encodeText(text)).slice(0, digits / 2));
}
