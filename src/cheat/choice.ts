import { type Card, type Rank, rankOf } from '../cards/card.ts';
import { at } from '../util/lists.ts';
import { ofRank, without } from './hand.ts';
import { MOST_LAID } from './house-rules.ts';
import { isCheat, type Play } from './rules.ts';
import type { SeatView } from './view.ts';

// How taps become a play. An honest one takes a single tap, on a rank or on any card of it.

export interface Choice {
  readonly cards: readonly Card[];
  /** A claim that the player has named. Until then, the claim follows the cards. */
  readonly rank?: Rank;
}

export type Options = Pick<SeatView, 'hand' | 'ranks' | 'claim'>;

export const NO_CHOICE: Choice = { cards: [] };

export function honestRanks({ hand, ranks }: Options): Rank[] {
  return ranks.filter((rank) => ofRank(hand, rank).length > 0);
}

export function playOf({ cards, rank }: Choice, { ranks, claim }: Options): Play | undefined {
  if (cards.length === 0) return undefined;
  const claimed = [rank, ...cards.map(rankOf), claim?.rank].find((it) => it && ranks.includes(it));
  return { rank: claimed ?? at(ranks, 0), cards };
}

/** Names the claim and takes its cards, unless that would undo a bluff being put together. */
export function tapRank(choice: Choice, rank: Rank, options: Options): Choice {
  const play = playOf(choice, options);
  const held = ofRank(options.hand, rank);
  const keeps = held.length === 0 || (play && isCheat(play));
  return { rank, cards: keeps ? choice.cards : held };
}

/** The first card brings the rest of its rank, if they would be honest. Gives nothing for one too many. */
export function tapCard(choice: Choice, card: Card, { hand, ranks }: Options): Choice | undefined {
  const { cards, rank } = choice;
  if (cards.includes(card)) return { ...choice, cards: without(cards, [card]) };
  if (cards.length === MOST_LAID) return undefined;
  const bringsRank = cards.length === 0 && (rank ? [rank] : ranks).includes(rankOf(card));
  return { ...choice, cards: bringsRank ? ofRank(hand, rankOf(card)) : [...cards, card] };
}
