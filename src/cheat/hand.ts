import { type Card, RANKS, type Rank, rankOf, SUITS } from '../cards/card.ts';

/** Each card's index in a pack sorted by rank and then suit. */
const HAND_ORDER = new Map(
  RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`)).map((card, i) => [card, i]),
);

export function numberOf(card: Card): number {
  return HAND_ORDER.get(card) ?? -1;
}

export function sortHand(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => numberOf(a) - numberOf(b));
}

/** Sorts a hand so that the ranks with the most cards come first. */
export function sortByCount(cards: readonly Card[]): Card[] {
  const held = (card: Card): number => ofRank(cards, rankOf(card)).length;
  return sortHand(cards).sort((a, b) => held(b) - held(a));
}

export function ofRank(cards: readonly Card[], rank: Rank): Card[] {
  return cards.filter((card) => rankOf(card) === rank);
}

export function biggestSet(cards: readonly Card[], ranks: readonly Rank[]): number {
  return Math.max(...ranks.map((rank) => ofRank(cards, rank).length));
}

/** Removes one copy of each listed card, so its duplicate from a second pack stays. */
export function without<T extends string>(cards: readonly T[], removed: readonly T[]): T[] {
  const kept = [...cards];
  for (const card of removed) {
    if (kept.includes(card)) kept.splice(kept.indexOf(card), 1);
  }
  return kept;
}

export function countOf(cards: readonly Card[], card: Card): number {
  return cards.filter((it) => it === card).length;
}
