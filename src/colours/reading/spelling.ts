import { type Card, nameRank, RANKS, type Rank, SUITS, type Suit } from '../../cards/card.ts';

// Every way of writing a rank, a suit or a card that the reader knows. Words are in lower case.

const SYMBOLS = { H: '♥♡❤', D: '♦♢', S: '♠♤', C: '♣♧' } as const;
const SUIT_WORDS = { H: 'heart', D: 'diamond', S: 'spade', C: 'club' } as const;
export const SUIT_SYMBOLS = Object.values(SYMBOLS).join('');

const RANK_SPELLINGS = new Map<string, Rank>([
  ...RANKS.flatMap((rank) =>
    [rank.toLowerCase(), nameRank(rank)].map((word) => [word, rank] as const),
  ),
  ['t', '10'],
  ['0', '10'],
  ['deuce', '2'],
  ['knave', 'J'],
]);

const SUIT_SPELLINGS = new Map<string, Suit>(
  SUITS.flatMap((suit) =>
    [suit.toLowerCase(), ...SYMBOLS[suit], SUIT_WORDS[suit], `${SUIT_WORDS[suit]}s`].map(
      (word) => [word, suit] as const,
    ),
  ),
);

function rankSpelled(word: string): Rank | undefined {
  return RANK_SPELLINGS.get(word);
}

function suitSpelled(word: string): Suit | undefined {
  return SUIT_SPELLINGS.get(word);
}

/** From two fields that are labelled rank and suit, where a bare 1 or 12 can only be a rank. */
export function cardFromFields(rankText: string, suitText: string): Card | undefined {
  const word = rankText.trim().toLowerCase();
  const number = /^\d+(\.0)?$/.test(word) ? Number(word) : 0;
  const rank = rankSpelled(word) ?? (number === 14 ? 'A' : RANKS[number - 1]);
  const suit = suitSpelled(suitText.trim().toLowerCase());
  return rank && suit && `${rank}${suit}`;
}

/** What programs call a card's parts. Where a record has several, the earlier name is trusted. */
export const FIELD_NAMES = {
  rank: ['rank', 'face', 'value', 'number', 'pip'],
  suit: ['suit', 'suite'],
  card: ['code', 'card'],
} as const;

const RANK_CODE = '(10|[02-9atjqk])';
const SUIT_CODE = `([hdsc${SUIT_SYMBOLS}])`;
const CODES = {
  'rank-first': new RegExp(RANK_CODE + SUIT_CODE, 'y'),
  'suit-first': new RegExp(SUIT_CODE + RANK_CODE, 'y'),
};
export type Order = keyof typeof CODES;
export const ORDERS: readonly Order[] = ['rank-first', 'suit-first'];

/** The cards of a word such as `qd` or `ah2h10h`, if it is nothing but cards in that order. */
export function cardsSpelled(word: string, order: Order): Card[] | undefined {
  const code = CODES[order];
  const cards: Card[] = [];
  for (code.lastIndex = 0; code.lastIndex < word.length; ) {
    const [, first = '', second = ''] = code.exec(word) ?? [];
    const card = order === 'rank-first' ? cardOf(first, second) : cardOf(second, first);
    if (!card) return undefined;
    cards.push(card);
  }
  return cards;
}

export function cardOf(rankWord: string, suitWord: string): Card | undefined {
  const [rank, suit] = [rankSpelled(rankWord), suitSpelled(suitWord)];
  return rank && suit && `${rank}${suit}`;
}

const ACE_OF_SPADES = 0x1f0a1;
const KNIGHT = 11;

/** Unicode's playing cards: a row of 16 for each suit, with a knight between jack and queen. */
export function cardDrawn(glyph: string): Card | undefined {
  const offset = (glyph.codePointAt(0) ?? 0) - ACE_OF_SPADES;
  const suit = (['S', 'H', 'D', 'C'] as const)[offset >> 4];
  const place = offset & 15;
  const rank = place === KNIGHT ? undefined : RANKS[place > KNIGHT ? place - 1 : place];
  return rank && suit && `${rank}${suit}`;
}
