import { type Card, nameRank, RANKS, type Rank, SUITS, type Suit } from '../../cards/card.ts';
import { at } from '../../shared/lists.ts';
import { ENGLISH, type LanguageWords } from './languages.ts';
import { spellingsIn, withoutAccents } from './vocabulary.ts';

// Every way of writing a rank, a suit or a card that the reader knows. Words are in lower case.

const SYMBOLS = { H: '♥♡❤', D: '♦♢', S: '♠♤', C: '♣♧' } as const;
export const SUIT_SYMBOLS = Object.values(SYMBOLS).join('');

export interface CardSpelling {
  readonly ranks: ReadonlyMap<string, Rank>;
  readonly suits: ReadonlyMap<string, Suit>;
  /** The language's word between a rank and its suit. "Of" is always accepted. */
  readonly of: string | undefined;
}

function pairSpellings<T>(list: string, meanings: readonly T[]): [string, T][] {
  return spellingsIn(list).flatMap((words, index) =>
    words.map((word): [string, T] => [word, at(meanings, index)]),
  );
}

const COURTS = ['A', 'J', 'Q', 'K'] as const;

export const STANDARD: CardSpelling = {
  ranks: new Map([
    ...RANKS.flatMap((rank) =>
      [rank.toLowerCase(), nameRank(rank)].map((word) => [word, rank] as const),
    ),
    ...pairSpellings(ENGLISH.courts, COURTS),
    ...pairSpellings('t/0 deuce', ['10', '2'] as const),
  ]),
  suits: new Map([
    ...SUITS.flatMap((suit) =>
      [suit.toLowerCase(), ...SYMBOLS[suit]].map((word) => [word, suit] as const),
    ),
    ...pairSpellings(ENGLISH.suits, SUITS),
  ]),
  of: undefined,
};

const WIDER = new Map<LanguageWords, CardSpelling>();

/**
 * Adds a language's own names, and the ranks 1 and 11 to 14. These are mistaken for prose more
 * easily, so they are tried second.
 */
export function widerSpelling(language: LanguageWords): CardSpelling {
  const { courts, suits, of } = language;
  // In another language a lone S is more often a colour than a suit.
  const kept = [...STANDARD.suits].filter(
    ([word]) => language === ENGLISH || !/^[hdsc]$/.test(word),
  );
  const spelling = WIDER.get(language) ?? {
    ranks: new Map([
      ...STANDARD.ranks,
      ...pairSpellings('1/14 11 12 13', COURTS),
      ...pairSpellings(courts, COURTS),
    ]),
    suits: new Map([...kept, ...pairSpellings(suits, SUITS)]),
    of,
  };
  WIDER.set(language, spelling);
  return spelling;
}

/** Reads fields that are labelled as rank and suit, where a bare 1 or 12 can only be a rank. */
export function cardFromFields(rankText: string, suitText: string): Card | undefined {
  const word = rankText.trim().toLowerCase();
  const number = /^\d+(\.0)?$/.test(word) ? Number(word) : 0;
  const rank = STANDARD.ranks.get(word) ?? (number === 14 ? 'A' : RANKS[number - 1]);
  const suit = STANDARD.suits.get(suitText.trim().toLowerCase());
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
export type CardOrder = keyof typeof CODES;
export const ORDERS: readonly CardOrder[] = ['rank-first', 'suit-first'];

/** The cards of a word such as `qd` or `ah2h10h`, if it is nothing but cards in that order. */
export function parseCardCodes(word: string, order: CardOrder): Card[] | undefined {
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

export function cardOf(rankWord: string, suitWord: string, spelling = STANDARD): Card | undefined {
  const suit = suitWord && spelling.suits.get(withoutAccents(suitWord));
  const rank = suit && spelling.ranks.get(withoutAccents(rankWord));
  return rank ? `${rank}${suit}` : undefined;
}

const ACE_OF_SPADES = 0x1f0a1;
const KNIGHT = 11;

/** Unicode's playing cards: a row of 16 for each suit, with a knight between jack and queen. */
export function parseCardGlyph(glyph: string): Card | undefined {
  const offset = (glyph.codePointAt(0) ?? 0) - ACE_OF_SPADES;
  const suit = (['S', 'H', 'D', 'C'] as const)[offset >> 4];
  const place = offset & 15;
  const rank = place === KNIGHT ? undefined : RANKS[place > KNIGHT ? place - 1 : place];
  return rank && suit && `${rank}${suit}`;
}
