import { BadInput } from '../shared/bad-input.ts';
import { quote } from '../shared/words.ts';

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
export const SUITS = ['H', 'D', 'S', 'C'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** A card is represented by its code, such as `AH` or `10S`. */
export type Card = `${Rank}${Suit}`;

/** The order of a new pack. Every shuffle starts from it, so it must never change. */
export const PACK: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank): Card => `${rank}${suit}`),
);

const SUIT_NAMES = { H: 'hearts', D: 'diamonds', S: 'spades', C: 'clubs' } as const;
/** For each suit, the first symbol is the one that we write. People type the others too. */
const SUIT_SYMBOLS = { H: '♥♡❤', D: '♦♢', S: '♠♤', C: '♣♧' } as const;
const RANK_NAMES: Readonly<Record<Rank, string>> = {
  A: 'ace',
  2: 'two',
  3: 'three',
  4: 'four',
  5: 'five',
  6: 'six',
  7: 'seven',
  8: 'eight',
  9: 'nine',
  10: 'ten',
  J: 'jack',
  Q: 'queen',
  K: 'king',
};

export function rankOf(card: Card): Rank {
  return (card.length === 3 ? '10' : card.charAt(0)) as Rank;
}

export function suitOf(card: Card): Suit {
  return card.charAt(card.length - 1) as Suit;
}

export function isRed(card: Card): boolean {
  const suit = suitOf(card);
  return suit === 'H' || suit === 'D';
}

/** Gives `seven`, or `sevens` if the count is not one. */
export function nameRank(rank: Rank, count = 1): string {
  if (count === 1) return RANK_NAMES[rank];
  return rank === '6' ? 'sixes' : `${RANK_NAMES[rank]}s`;
}

/** Gives a name such as `queen of diamonds`. */
export function nameCard(card: Card): string {
  return `${nameRank(rankOf(card))} of ${SUIT_NAMES[suitOf(card)]}`;
}

const FORMATTED = new Map(
  PACK.map((card) => [card, rankOf(card) + SUIT_SYMBOLS[suitOf(card)].charAt(0)]),
);

/** Gives a short form such as `Q♦`. */
export function formatCard(card: Card): string {
  return FORMATTED.get(card) ?? card;
}

/** Reads `10H`, `th`, `10♥`, `10♡` or `10♥️`. */
export function parseCard(text: string): Card {
  const code = text
    .trim()
    .replace(/[\uFE0E\uFE0F]/g, '')
    .toUpperCase();
  const mark = code.slice(-1);
  const rank = findRank(code.slice(0, -1));
  const suit = SUITS.find((suit) => suit === mark || SUIT_SYMBOLS[suit].includes(mark));
  if (rank && suit) return `${rank}${suit}`;
  throw new BadInput(
    `${quote(text)} is not a card. Write a rank (A, 2 to 10, J, Q, K) and then a suit (H, D, S, C), as in "QD" or "10♠".`,
  );
}

/** Reads `7`, `q`, `T`, `queen` or `sevens`. */
export function parseRank(text: string): Rank {
  const word = text.trim().toLowerCase();
  const rank =
    findRank(word.toUpperCase()) ??
    RANKS.find((rank) => word === nameRank(rank) || word === nameRank(rank, 2));
  if (rank) return rank;
  throw new BadInput(`${quote(text)} is not a rank. Use A, 2 to 10, J, Q or K.`);
}

function findRank(code: string): Rank | undefined {
  return code === 'T' ? '10' : RANKS.find((rank) => rank === code);
}
