import { type Card, type Rank, rankOf } from '../cards/card.ts';
import { at } from '../shared/lists.ts';
import { countOf, ofRank, without } from './hand.ts';
import { mostLaid } from './house-rules.ts';
import { isCheat, type Play } from './rules.ts';
import type { SeatView } from './view.ts';

// These functions turn taps into a play. An honest play takes one tap, on a rank or a card.

/** Identifies one card of a hand. With two packs, the second copy is marked: `7H` and `7H'`. */
export type HeldCard = `${Card}${string}`;

export function markDuplicates(hand: readonly Card[]): HeldCard[] {
  return hand.map((card, i): HeldCard => `${card}${"'".repeat(countOf(hand.slice(0, i), card))}`);
}

function codeOf(held: HeldCard): Card {
  return held.replaceAll("'", '') as Card;
}

export interface Choice {
  readonly cards: readonly HeldCard[];
  /** The rank that the player tapped. Until they tap one, the claim follows the chosen cards. */
  readonly rank?: Rank;
}

export type PlayContext = Pick<SeatView, 'hand' | 'ranks' | 'claim' | 'pile' | 'rules'>;

export const NO_CHOICE: Choice = { cards: [] };

export function honestRanks({ hand, ranks }: PlayContext): Rank[] {
  return ranks.filter((rank) => ofRank(hand, rank).length > 0);
}

export function playOf(
  { cards: held, rank }: Choice,
  { ranks, claim }: PlayContext,
): Play | undefined {
  const cards = held.map(codeOf);
  if (cards.length === 0) return undefined;
  const claimed = [rank, ...cards.map(rankOf), claim?.rank].find((it) => it && ranks.includes(it));
  return { rank: claimed ?? at(ranks, 0), cards };
}

/** Claims a rank and selects its cards, unless the player is in the middle of choosing a bluff. */
export function tapRank(choice: Choice, rank: Rank, context: PlayContext): Choice {
  const play = playOf(choice, context);
  const held = markDuplicates(ofRank(context.hand, rank));
  const keeps = held.length === 0 || (play && isCheat(play));
  return { rank, cards: keeps ? choice.cards : held };
}

/**
 * Toggles a card. The first card tapped also selects the rest of its rank, if that can be claimed.
 * Returns undefined if the play would have too many cards.
 */
export function tapCard(
  choice: Choice,
  card: HeldCard,
  { hand, ranks, rules }: PlayContext,
): Choice | undefined {
  const { cards, rank } = choice;
  if (cards.includes(card)) return { ...choice, cards: without(cards, [card]) };
  if (cards.length === mostLaid(rules)) return undefined;
  const tapped = rankOf(codeOf(card));
  const bringsRank = cards.length === 0 && (rank ? [rank] : ranks).includes(tapped);
  return { ...choice, cards: bringsRank ? markDuplicates(ofRank(hand, tapped)) : [...cards, card] };
}
