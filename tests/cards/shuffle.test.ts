import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { PACK } from '../../src/cards/card.ts';
import { seededDeck } from '../../src/cards/shuffle.ts';
import { drawBelow, seededStream } from '../../src/cards/stream.ts';
import { randomPick } from '../../src/colours/play.ts';
import { rivalsOf } from '../../src/colours/sequence.ts';
import { hexDigest } from '../../src/shared/digest.ts';
import { fc, seeds } from '../support/arbitraries.ts';

const sha256 = (text) => createHash('sha256').update(text).digest();

describe('the stream', () => {
  test('is the big-endian words of the numbered blocks', async () => {
    await fc.assert(
      fc.property(seeds, (seed) => {
        const randomBelow = seededStream(seed, 'deck');
        // Twelve blocks, so that the block number grows to two digits.
        for (let word = 0; word < 96; word++) {
          const block = sha256(`v1:deck:${word >> 3}:${seed}`);
          expect(randomBelow(2 ** 32 - 1)).toBe(block.readUInt32BE((word % 8) * 4));
        }
      }),
      { numRuns: 50 },
    );
  });

  test('redraws exactly the words at or above the limit', () => {
    const limit = 2 ** 32 - (2 ** 32 % 52);
    const words = [2 ** 32 - 1, limit, limit - 1];
    expect(drawBelow(52, { next: () => words.shift() })).toBe(51);
    expect(words).toEqual([]);
    expect(drawBelow(32, { next: () => 2 ** 32 - 1 })).toBe(31);
  });

  test('text of any length is hashed whole', () => {
    const text = '🃏'.repeat(2000);
    expect(hexDigest(text)).toBe(sha256(text).toString('hex'));
  });
});

test('a shuffle is a permutation', async () => {
  await fc.assert(
    fc.property(seeds, (seed) => {
      expect(seededDeck(seed).toSorted()).toEqual(PACK.toSorted());
    }),
  );
});

describe('fairness over 100,000 seeds', () => {
  const SEEDS = Array.from({ length: 100_000 }, (_, i) => `fair-${i}`);
  const chiSquared = (counts, expected) =>
    counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);

  /** Standard deviations from a fair shuffle's mean. Each deck fills a row and column once, hence 51/52. */
  function biasOf(deal) {
    const index = new Map(PACK.map((card, i) => [card, i]));
    const counts = new Float64Array(52 * 52);
    for (const seed of SEEDS) {
      for (const [place, card] of deal(seed).entries()) counts[index.get(card) * 52 + place]++;
    }
    const freedom = 51 * 51;
    return ((chiSquared(counts, SEEDS.length / 52) * 51) / 52 - freedom) / Math.sqrt(2 * freedom);
  }

  test('every card is as likely in every place', () => {
    expect(Math.abs(biasOf(seededDeck))).toBeLessThan(4);
  });

  test('the same test catches the off-by-one shuffle', () => {
    const offByOne = (seed) => {
      const randomBelow = seededStream(seed, 'deck');
      const deck = [...PACK];
      for (let i = 51; i > 0; i--) {
        const j = randomBelow(i);
        [deck[i], deck[j]] = [deck[j], deck[i]];
      }
      return deck;
    };
    expect(biasOf(offByOne)).toBeGreaterThan(100);
  });

  test('the computer picks each other sequence as often', () => {
    const picks = Object.groupBy(SEEDS, (seed) => randomPick('RBR', seed));
    const counts = rivalsOf('RBR').map((sequence) => picks[sequence].length);
    // The 0.999 point of chi-squared with six degrees of freedom.
    expect(chiSquared(counts, SEEDS.length / 7)).toBeLessThan(22.46);
  });
});
