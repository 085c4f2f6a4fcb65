import { useState } from 'preact/hooks';
import type { Rank } from '../../../cards/card.ts';
import {
  type Choice,
  type HeldCard,
  NO_CHOICE,
  type PlayContext,
  playOf,
  tapCard,
  tapRank,
} from '../../choice.ts';
import type { Play } from '../../rules.ts';

export interface ChoiceState {
  readonly cards: readonly HeldCard[];
  readonly claimed: Rank | undefined;
  readonly play: Play | undefined;
  /** True if the last tap was on one card too many. */
  readonly isOverfull: boolean;
  tapCard(card: HeldCard): void;
  tapRank(rank: Rank): void;
}

const FRESH = { choice: NO_CHOICE, isOverfull: false };

/** A choice lasts until the turn changes, so it survives a failed request. */
export function useChoice(context: PlayContext, turn: number): ChoiceState {
  const [state, setState] = useState({ ...FRESH, turn });
  const { choice, isOverfull } = state.turn === turn ? state : FRESH;
  const change = (next: Choice | undefined): void =>
    setState({ choice: next ?? choice, isOverfull: !next, turn });
  const play = playOf(choice, context);
  return {
    cards: choice.cards,
    claimed: play?.rank ?? choice.rank,
    play,
    isOverfull,
    tapCard: (card) => change(tapCard(choice, card, context)),
    tapRank: (rank) => change(tapRank(choice, rank, context)),
  };
}
