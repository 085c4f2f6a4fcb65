import { type Card, PACK, type Rank, rankOf } from '../cards/card.ts';
import { at, range } from '../util/lists.ts';
import { sortHand, without } from './hand.ts';
import { claimRuleOf, MOST_LAID, placesIn, RULES_V1, type Rules } from './house-rules.ts';
import { IllegalMove } from './illegal-move.ts';

/** Seats are numbered from 0, in the order of play. */
export type Seat = number;
/** From 1, in the order of going out. */
export type Place = number;

/** The game stops after this many plays. */
export const TURN_LIMIT = 1000;

/** Cards laid face down, and the rank claimed for them. */
export interface Play {
  readonly rank: Rank;
  readonly cards: readonly Card[];
}

export interface Laid extends Play {
  readonly seat: Seat;
}

interface Call {
  readonly caller: Seat;
  readonly taker: Seat;
  readonly pile: readonly Card[];
}

/** A play once its calling is over. `place` is set if the player went out with it. */
export interface Turn extends Laid {
  readonly call: Call | null;
  readonly place: Place | null;
}

/** The whole truth of a game. Players only ever get a view of it. */
export interface GameState {
  readonly rules: Rules;
  readonly hands: readonly (readonly Card[])[];
  /** The plays on the pile, oldest first, `open` included. */
  readonly pile: readonly Laid[];
  /** The play just laid, while it may still be called. */
  readonly open: Laid | null;
  /** Whose turn it is. It passes on only when the calling is over. */
  readonly seat: Seat;
  readonly turns: readonly Turn[];
  /** The seats that have a place: first, second and so on. */
  readonly placed: readonly Seat[];
}

export type Action =
  ({ readonly type: 'lay' } & Laid) | { readonly type: 'settle'; readonly caller: Seat | null };

export function dealHands(deck: readonly Card[], rules: Rules = RULES_V1): GameState {
  const hands = range(rules.seats).map((seat) =>
    sortHand(deck.filter((_, i) => i % rules.seats === seat)),
  );
  return { rules, hands, pile: [], open: null, seat: 0, turns: [], placed: [] };
}

/** How many cards each of so many seats is dealt. */
export function dealtCounts(seats: number): number[] {
  return range(seats).map((seat) => Math.ceil((PACK.length - seat) / seats));
}

/** The rules. An action that breaks them is refused, and the state is never changed in place. */
export function reduce(state: GameState, action: Action): GameState {
  if (isOver(state)) throw new IllegalMove({ code: 'game-over' });
  return action.type === 'lay' ? lay(state, action) : settle(state, action.caller);
}

export function isOver(state: GameState): boolean {
  return state.placed.length === placesIn(state.rules);
}

export function isCheat({ rank, cards }: Play): boolean {
  return cards.some((card) => rankOf(card) !== rank);
}

export function placeOf(state: GameState, seat: Seat): Place | null {
  return state.placed.includes(seat) ? state.placed.indexOf(seat) + 1 : null;
}

function seatsIn(state: GameState): Seat[] {
  return range(state.rules.seats).filter((seat) => !state.placed.includes(seat));
}

/** The seats that may call the play just laid. */
export function mayCall(state: GameState): Seat[] {
  return state.open ? seatsIn(state).filter((seat) => seat !== state.seat) : [];
}

export function pileCards(state: GameState): Card[] {
  const cards: Card[] = [];
  for (const play of state.pile) cards.push(...play.cards);
  return cards;
}

/** The ranks that the next play may claim. */
export function claimable({ rules, turns, open, pile }: GameState): readonly Rank[] {
  return claimRuleOf(rules).next(pile.at(-1)?.rank, turns.length + (open ? 1 : 0));
}

function lay(state: GameState, play: Laid): GameState {
  checkPlay(state, play);
  const { seat, hands, pile } = state;
  const open = { seat, rank: play.rank, cards: sortHand(play.cards) };
  const hand = without(at(hands, seat), play.cards);
  return { ...state, hands: hands.with(seat, hand), pile: [...pile, open], open };
}

function checkPlay(state: GameState, { seat, rank, cards }: Laid): void {
  if (state.open) throw new IllegalMove({ code: 'call-pending' });
  if (seat !== state.seat) throw new IllegalMove({ code: 'out-of-turn' });
  if (cards.length < 1 || cards.length > MOST_LAID) {
    throw new IllegalMove({ code: 'card-count', count: cards.length });
  }
  for (const [index, card] of cards.entries()) {
    if (cards.indexOf(card) < index) throw new IllegalMove({ code: 'card-repeated', card });
    if (!at(state.hands, state.seat).includes(card)) {
      throw new IllegalMove({ code: 'card-not-held', card });
    }
  }
  const ranks = claimable(state);
  if (!ranks.includes(rank)) throw new IllegalMove({ code: 'rank-not-claimable', rank, ranks });
}

function settle(state: GameState, caller: Seat | null): GameState {
  const { open } = state;
  if (!open) throw new IllegalMove({ code: 'nothing-to-call' });
  const call = caller === null ? null : judge(state, open, caller);
  const hands = call ? takePile(state, call) : state.hands;
  const isOut = at(hands, open.seat).length === 0;
  const placed = isOut ? [...state.placed, open.seat] : state.placed;
  const place = isOut ? placed.length : null;
  const turn = { seat: open.seat, rank: open.rank, cards: open.cards, call, place };
  return stopAtLimit({
    rules: state.rules,
    hands,
    pile: call ? [] : state.pile,
    open: null,
    seat: nextSeat(open.seat, placed, state.rules),
    turns: state.turns.concat([turn]),
    placed,
  });
}

function judge(state: GameState, open: Laid, caller: Seat): Call {
  if (!mayCall(state).includes(caller)) throw new IllegalMove({ code: 'may-not-call' });
  return { caller, taker: isCheat(open) ? open.seat : caller, pile: pileCards(state) };
}

function takePile({ hands }: GameState, { taker, pile }: Call): GameState['hands'] {
  return hands.with(taker, sortHand([...at(hands, taker), ...pile]));
}

function nextSeat(seat: Seat, placed: readonly Seat[], rules: Rules): Seat {
  const next = (seat + 1) % rules.seats;
  return placed.includes(next) ? nextSeat(next, placed, rules) : next;
}

/** At the turn limit the open places go to the fewest cards, then the lower seat. */
function stopAtLimit(state: GameState): GameState {
  if (state.turns.length < TURN_LIMIT) return state;
  const cards = (seat: Seat): number => at(state.hands, seat).length;
  const byCards = seatsIn(state).sort((a, b) => cards(a) - cards(b) || a - b);
  return { ...state, placed: [...state.placed, ...byCards].slice(0, placesIn(state.rules)) };
}
