import { range } from '../shared/lists.ts';
import { type Card, PACK } from './card.ts';
import type { Deck } from './deck.ts';
import type { Seed } from './seed.ts';
import { type Stream, seededStream } from './stream.ts';

/** Fisher–Yates, from the last place down. Permalinks depend on it, so it must never change. */
export function shuffle<T>(items: readonly T[], randomBelow: Stream): readonly T[] {
  const order = items.slice();
  for (let i = order.length - 1; i > 0; i--) {
    const j = randomBelow(i + 1);
    const held = order[i] as T;
    order[i] = order[j] as T;
    order[j] = held;
  }
  return order;
}

export function seededDeck(seed: Seed): Deck {
  return shuffleBy(seed, PACK) as Deck;
}

/** Shuffles several new packs together. With one pack, the result equals `seededDeck`. */
export function seededPacks(seed: Seed, packs: number): readonly Card[] {
  return shuffleBy(
    seed,
    range(packs).flatMap(() => PACK),
  );
}

function shuffleBy(seed: Seed, cards: readonly Card[]): readonly Card[] {
  return shuffle(cards, seededStream(seed, 'deck'));
}
