import type { Card } from '../../../cards/card.ts';
import type { Seed } from '../../../cards/seed.ts';
import { seededDeck } from '../../../cards/shuffle.ts';
import { hexDigest } from '../../../shared/digest.ts';

/** Shuffles again in this browser, and says how that compares with the deck on the page. */
export function checkDeal(seed: Seed, deck: readonly Card[]): string {
  const own = seededDeck(seed);
  const place = own.findIndex((card, index) => card !== deck[index]);
  if (place >= 0) {
    return `They differ. Card ${place + 1} should be ${own[place]}, but this page shows ${deck[place]}.`;
  }
  const block = hexDigest(`v1:deck:0:${seed}`, 8);
  return `All 52 cards match your browser’s own shuffle of this seed. Its first hash begins ${block}.`;
}
