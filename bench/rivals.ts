import { type Card, rankOf } from '../src/cards/card.ts';
import { pick } from '../src/cards/stream.ts';
import { ofRank, without } from '../src/cheat/hand.ts';
import type { Player } from '../src/cheat/players/player.ts';
import { isLastPlay, isProvedFalse, normal } from '../src/cheat/players/yardsticks.ts';
import { MOST_LAID } from '../src/cheat/rules.ts';

// Simple tricks that a person might try on the hard players. None of them should pay.

const SMALL_PILE = 4;

const callsWhenSure: Player['calls'] = (view, claim) =>
  isProvedFalse(view, claim) || isLastPlay(view, claim);

function oddestFirst(hand: readonly Card[]): Card[] {
  const held = (card: Card): number => ofRank(hand, rankOf(card)).length;
  return hand.toSorted((a, b) => held(a) - held(b));
}

/** Tops every play up to four cards. */
export const alwaysFour: Player = {
  play(view, below) {
    const { rank, cards } = normal.play(view, below);
    const rest = oddestFirst(without(view.hand, cards));
    return { rank, cards: [...cards, ...rest].slice(0, MOST_LAID) };
  },
  calls: callsWhenSure,
};

/** Lies only when forced, and calls only provable lies and last plays. */
export const careful: Player = { play: normal.play, calls: callsWhenSure };

/** Sheds its four oddest cards whenever being caught costs little. */
export const shedder: Player = {
  play(view, below) {
    if (view.pile > SMALL_PILE || view.hand.length <= MOST_LAID) return normal.play(view, below);
    return { rank: pick(view.ranks, below), cards: oddestFirst(view.hand).slice(0, MOST_LAID) };
  },
  calls: callsWhenSure,
};
