import { digest } from './digest.ts';
import { at } from './lists.ts';
import type { Seed } from './seed.ts';

/** Draws a whole number from 0 to `n - 1`, each as likely as the next. */
export type Stream = (n: number) => number;

const WORD_RANGE = 2 ** 32;
const BLOCK_BYTES = 32;

/** The stream for one purpose. Frozen: every permalink depends on it. See docs/shuffle.md. */
export function seededStream(seed: Seed, purpose: string): Stream {
  return streamOf(seededWords(seed, purpose));
}

export function streamOf(nextWord: () => number): Stream {
  return (n) => {
    for (;;) {
      const word = nextWord();
      const drawn = word % n;
      // Redraw in the last, incomplete run of n words, or low numbers would come up more often.
      if (word - drawn + n <= WORD_RANGE) return drawn;
    }
  };
}

function seededWords(seed: Seed, purpose: string): () => number {
  let blocks = 0;
  let block: Uint8Array;
  let offset = BLOCK_BYTES;
  return () => {
    if (offset === BLOCK_BYTES) {
      block = digest(`v1:${purpose}:${blocks++}:${seed}`);
      offset = 0;
    }
    let word = 0;
    for (const end = offset + 4; offset < end; offset++) word = (word << 8) | (block[offset] ?? 0);
    return word >>> 0;
  };
}

export function pick<T>(items: readonly T[], below: Stream): T {
  return at(items, below(items.length));
}
