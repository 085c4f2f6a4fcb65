import { sha256 } from '@noble/hashes/sha2.js';
import { encodeText } from '../shared/bytes.ts';
import { at } from '../shared/lists.ts';
import type { Seed } from './seed.ts';

/** Draws a whole number from 0 to `n - 1`, each as likely as the next. `n` is under 2^32. */
export type Stream = (n: number) => number;

interface WordSource {
  /** Gives the next 32 bits, signed because V8 would allocate a double for unsigned ones. */
  next(): number;
}

const WORD_RANGE = 2 ** 32;
const BLOCK_BYTES = 32;
const ASCII_ZERO = 0x30;
const NO_BYTES = new Uint8Array(0);

/** Permalinks depend on this algorithm, so it must never change. docs/shuffle.md describes it. */
export function seededStream(seed: Seed, purpose: string): Stream {
  const words = new SeededWords(seed, purpose);
  return (n) => drawBelow(n, words);
}

export function drawBelow(n: number, words: WordSource): number {
  for (;;) {
    const word = words.next() >>> 0;
    // The shifts change no value, but let the engine divide integers and not doubles.
    const drawn = (word % (n >>> 0)) >>> 0;
    // Redraw in the last, incomplete run of n words, or low numbers would come up more often.
    if (word - drawn + n <= WORD_RANGE) return drawn;
  }
}

/** The big-endian words of the hashes of `v1:PURPOSE:K:SEED`, for K = 0, 1, 2 … */
class SeededWords implements WordSource {
  readonly #prefix: string;
  readonly #seed: Seed;
  #blocks = 0;
  #message: Uint8Array = NO_BYTES;
  #lastDigit = 0;
  #block: Uint8Array = NO_BYTES;
  #offset = BLOCK_BYTES;

  constructor(seed: Seed, purpose: string) {
    this.#prefix = `v1:${purpose}:`;
    this.#seed = seed;
  }

  next(): number {
    if (this.#offset === BLOCK_BYTES) this.#hashNextBlock();
    const block = this.#block;
    const i = this.#offset;
    this.#offset += 4;
    return (
      ((block[i] ?? 0) << 24) |
      ((block[i + 1] ?? 0) << 16) |
      ((block[i + 2] ?? 0) << 8) |
      (block[i + 3] ?? 0)
    );
  }

  #hashNextBlock(): void {
    const k = this.#blocks++;
    // Encoding a message costs more than hashing it. From one K to the next, nine times in ten only
    // the last digit changes, so that byte is overwritten and the rest is kept. This makes a
    // simulation nearly twice as quick, and a request to /api/play about 4% quicker.
    if (k % 10 === 0) {
      this.#message = encodeText(`${this.#prefix}${k}:${this.#seed}`);
      // A purpose is ASCII, so its length counts bytes too.
      this.#lastDigit = this.#prefix.length + String(k).length - 1;
    }
    this.#message[this.#lastDigit] = ASCII_ZERO + (k % 10);
    this.#block = sha256(this.#message);
    this.#offset = 0;
  }
}

export function pick<T>(items: readonly T[], randomBelow: Stream): T {
  return at(items, randomBelow(items.length));
}
