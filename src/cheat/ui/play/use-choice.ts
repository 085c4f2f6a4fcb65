import { useState } from 'preact/hooks';
import { nameRank, type Rank } from '../../../cards/card.ts';
import {
  type Choice,
  type HeldCard,
  markDuplicates,
  NO_CHOICE,
  type PlayContext,
  playOf,
  tapCard,
  tapRank,
} from '../../choice.ts';
import { ofRank } from '../../hand.ts';
import { mostLaid } from '../../house-rules.ts';
import type { Play } from '../../rules.ts';
import { announce } from './announcer.tsx';
import { describeChoice } from './spoken.ts';

export interface ChoiceState {
  readonly cards: readonly HeldCard[];
  readonly claimed: Rank | undefined;
  readonly play: Play | undefined;
  /** Says why the last tap or key changed nothing. */
  readonly refusal: string | undefined;
  tapCard(card: HeldCard): void;
  tapRank(rank: Rank): void;
  /** Taps a rank if it may be claimed, and otherwise adds one of its cards as a bluff. */
  typeRank(rank: Rank): void;
  clear(): void;
}

const FRESH: { choice: Choice; refusal?: string } = { choice: NO_CHOICE };

/** A choice lasts until the turn changes, so it survives a failed request. Each change is announced. */
export function useChoice(context: PlayContext, turn: number): ChoiceState {
  const [state, setState] = useState({ ...FRESH, turn });
  const { choice, refusal } = state.turn === turn ? state : FRESH;

  function choose(next: Choice): void {
    setState({ choice: next, turn });
    announce(describeChoice(playOf(next, context), next.rank));
  }
  function refuse(reason: string): void {
    setState({ choice, refusal: reason, turn });
    announce(reason);
  }
  function toggle(card: HeldCard): void {
    const next = tapCard(choice, card, context);
    if (next) choose(next);
    else refuse(`You can lay ${mostLaid(context.rules)} cards at most. Put one back first.`);
  }
  function typeRank(rank: Rank): void {
    const held = markDuplicates(ofRank(context.hand, rank));
    const spare = held.find((card) => !choice.cards.includes(card));
    if (context.ranks.includes(rank)) choose(tapRank(choice, rank, context));
    else if (spare) toggle(spare);
    else refuse(`You hold no ${held.length > 0 ? 'more ' : ''}${nameRank(rank, 2)}.`);
  }

  const play = playOf(choice, context);
  return {
    cards: choice.cards,
    claimed: play?.rank ?? choice.rank,
    play,
    refusal,
    tapCard: toggle,
    tapRank: (rank) => choose(tapRank(choice, rank, context)),
    typeRank,
    clear: () => choose(NO_CHOICE),
  };
}
