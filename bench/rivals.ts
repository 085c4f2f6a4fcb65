import { type Card, RANKS, rankOf } from '../src/cards/card.ts';
import { pick } from '../src/cards/stream.ts';
import { biggestSet, ofRank, without } from '../src/cheat/hand.ts';
import { isObviousCall, normal, sitsAfter } from '../src/cheat/players/baselines.ts';
import { MOST_LAID } from '../src/cheat/players/expert/ranks.ts';
import { hard } from '../src/cheat/players/hard.ts';
import type { Player } from '../src/cheat/players/player.ts';
import { isCheat } from '../src/cheat/rules.ts';
import type { SeatView } from '../src/cheat/view.ts';
import { at } from '../src/shared/lists.ts';

// Simple tricks that a person might try on the stronger levels. None of them should pay.
// The expert's training never uses this file.

const SMALL_PILE = 4;
/** The turns at which a trick with two phases changes over. */
const UNTIL = { hoarded: 12, trusted: 30, stalled: 120 } as const;

/** A call clears the pile, so the next seat may lead any rank. */
const stealsLead: Player['calls'] = (view, claim) =>
  sitsAfter(view, claim) && view.pile <= SMALL_PILE;

/** Calls the previous seat if it would otherwise have to lie on its own turn. */
const callsWhenStuck: Player['calls'] = (view, claim) =>
  sitsAfter(view, claim) && biggestSet(view.hand, view.ranks) === 0;

/** Steals the lead only if its biggest set is out of reach. */
const stealsForSet: Player['calls'] = (view, claim, randomBelow) =>
  stealsLead(view, claim, randomBelow) &&
  biggestSet(view.hand, view.ranks) < biggestSet(view.hand, RANKS);

const either =
  (...habits: readonly Player['calls'][]): Player['calls'] =>
  (...heard) =>
    habits.some((calls) => calls(...heard));

/** Plays as `first` until a turn, and as `second` from then on. */
function phased(first: Player, turn: number, second: Player): Player {
  const now = ({ events }: SeatView): Player => (events.length < turn ? first : second);
  return {
    play: (view, randomBelow) => now(view).play(view, randomBelow),
    calls: (view, claim, randomBelow) => now(view).calls(view, claim, randomBelow),
  };
}

function oddestFirst(hand: readonly Card[]): Card[] {
  const held = (card: Card): number => ofRank(hand, rankOf(card)).length;
  return hand.toSorted((a, b) => held(a) - held(b));
}

/** A beginner, who never dares to call, and now and then lays only one card of a rank. */
export const dribbler: Player = {
  play(view, randomBelow) {
    const { rank, cards } = normal.play(view, randomBelow);
    return { rank, cards: randomBelow(3) === 0 ? cards.slice(0, 1) : cards };
  },
  calls: () => false,
};

/** Tops every play up to four cards. */
export const alwaysFour: Player = {
  play(view, randomBelow) {
    const { rank, cards } = normal.play(view, randomBelow);
    const rest = oddestFirst(without(view.hand, cards));
    return { rank, cards: [...cards, ...rest].slice(0, MOST_LAID) };
  },
  calls: isObviousCall,
};

/** Lies only when forced, and calls only provable lies and last plays. */
export const careful: Player = { play: normal.play, calls: isObviousCall };

/** Lays its four least useful cards whenever being caught costs little. */
export const shedder: Player = {
  play(view, randomBelow) {
    if (view.pile > SMALL_PILE || view.hand.length <= MOST_LAID)
      return normal.play(view, randomBelow);
    return {
      rank: pick(view.ranks, randomBelow),
      cards: oddestFirst(view.hand).slice(0, MOST_LAID),
    };
  },
  calls: isObviousCall,
};

/** Lies only when forced, and never calls. */
export const mute: Player = { play: normal.play, calls: () => false };

/** Lies only when forced, and calls only the previous seat on a small pile. */
export const leadThief: Player = { play: normal.play, calls: stealsLead };

/** Plays as `hard`, and also calls to win the lead. */
export const hardThief: Player = { play: hard.play, calls: either(hard.calls, stealsLead) };

const carefulThief: Player = { play: normal.play, calls: either(isObviousCall, stealsLead) };

/** Hardly ever lies: when it cannot follow, it calls and takes the lead. */
export const dodger: Player = { play: normal.play, calls: either(isObviousCall, callsWhenStuck) };

/** Plays as `hard`, and also calls when it cannot follow. */
export const hardDodger: Player = { play: hard.play, calls: either(hard.calls, callsWhenStuck) };

/** Calls as `dodger` does, and also to win the lead for a bigger set. */
export const choosyDodger: Player = {
  play: hard.play,
  calls: either(dodger.calls, stealsForSet),
};

/** Calls as `dodger` does, and adds its least useful card to a true play of one or two. */
export const paddingDodger: Player = {
  play(view, randomBelow) {
    const play = normal.play(view, randomBelow);
    const rest = oddestFirst(without(view.hand, play.cards));
    if (isCheat(play) || play.cards.length > 2 || rest.length < 2) return play;
    return { ...play, cards: [...play.cards, at(rest, 0)] };
  },
  calls: dodger.calls,
};

/** Calls everything at first, to collect whole ranks that let it prove lies later. */
export const hoarder = phased(
  { play: normal.play, calls: () => true },
  UNTIL.hoarded,
  carefulThief,
);

/** Plays honestly to gain trust, and then lies on every turn that it can. */
export const turncoat = phased(carefulThief, UNTIL.trusted, {
  play: alwaysFour.play,
  calls: carefulThief.calls,
});

/** Drags the game out by calling every short hand, since the expert lets more go in a long game. */
export const staller = phased(
  {
    play: normal.play,
    calls: either(isObviousCall, ({ seats }, claim) => at(seats, claim.seat).cards <= MOST_LAID),
  },
  UNTIL.stalled,
  hardThief,
);
