import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

const encoder = new TextEncoder();
// Allocating a message costs more than hashing it, so messages that fit share one buffer.
const scratch = new Uint8Array(4096);

/** SHA-256 of the text's UTF-8. */
export function digest(text: string): Uint8Array {
  const { read, written } = encoder.encodeInto(text, scratch);
  return sha256(read === text.length ? scratch.subarray(0, written) : encoder.encode(text));
}

export function hexDigest(text: string): string {
  return bytesToHex(digest(text));
}
