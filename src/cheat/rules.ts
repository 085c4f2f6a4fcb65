import { type Card, type Rank, rankOf } from '../cards/card.ts';
import type { Seed } from '../cards/seed.ts';
import { seededPacks } from '../cards/shuffle.ts';
import { at, range } from '../shared/lists.ts';
import { IllegalMove } from './errors.ts';
import { countOf, sortHand, without } from './hand.ts';
import {
  cardsIn,
  claimRuleOf,
  mostLaid,
  placesIn,
  RULES_V1,
  type Rules,
  turnLimitOf,
} from './house-rules.ts';

/** Seats are numbered from 0, in the order of play. */
export type Seat = number;
/** From 1, in the order of going out. */
export type Place = number;

/** Cards laid face down, and the rank claimed for them. A skip is a play of no cards. */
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
  /** On the skip that ended a round: how many cards left the game. */
  readonly discarded?: number;
}

/** The whole truth of a game. Players only ever get a view of it. */
export interface GameState {
  readonly rules: Rules;
  readonly hands: readonly (readonly Card[])[];
  /** The plays on the pile, oldest first, `open` included. */
  readonly pile: readonly Laid[];
  /** The piles that everyone skipped. */
  readonly discarded: readonly Card[];
  /** The play just laid, while it may still be called. */
  readonly open: Laid | null;
  /** Whose turn it is. It passes on only when the calling is over. */
  readonly seat: Seat;
  readonly turns: readonly Turn[];
  /** The seats that have a place: first, second and so on. */
  readonly placed: readonly Seat[];
}

export type Action =
  | ({ readonly type: 'lay' } & Laid)
  | { readonly type: 'skip'; readonly seat: Seat }
  | { readonly type: 'settle'; readonly caller: Seat | null };

export function dealFrom(seed: Seed, rules: Rules = RULES_V1): GameState {
  return dealHands(seededPacks(seed, rules.packs), rules);
}

export function dealHands(deck: readonly Card[], rules: Rules = RULES_V1): GameState {
  const hands = range(rules.seats).map((seat) =>
    sortHand(deck.filter((_, i) => i % rules.seats === seat)),
  );
  return { rules, hands, pile: [], discarded: [], open: null, seat: 0, turns: [], placed: [] };
}

/** How many cards each seat is dealt. */
export function dealtCounts(rules: Rules): number[] {
  return range(rules.seats).map((seat) => Math.ceil((cardsIn(rules) - seat) / rules.seats));
}

/** The rules. An action that breaks them is refused, and the state is never changed in place. */
export function reduce(state: GameState, action: Action): GameState {
  if (isOver(state)) throw new IllegalMove({ code: 'game-over' });
  if (action.type === 'settle') return settle(state, action.caller);
  if (state.open) throw new IllegalMove({ code: 'call-pending' });
  if (action.seat !== state.seat) throw new IllegalMove({ code: 'out-of-turn' });
  return action.type === 'lay' ? lay(state, action) : skip(state);
}

export function isOver(state: GameState): boolean {
  return state.placed.length === placesIn(state.rules);
}

export function isCheat({ rank, cards }: Play): boolean {
  return cards.some((card) => rankOf(card) !== rank);
}

export function isSkip({ cards }: Play): boolean {
  return cards.length === 0;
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
  const most = mostLaid(state.rules);
  if (cards.length < 1 || cards.length > most) {
    throw new IllegalMove({ code: 'card-count', count: cards.length, most });
  }
  for (const card of cards) {
    const [times, held] = [countOf(cards, card), countOf(at(state.hands, seat), card)];
    if (held === 0) throw new IllegalMove({ code: 'card-not-held', card });
    if (held < times) throw new IllegalMove({ code: 'card-repeated', card, times, held });
  }
  const ranks = claimable(state);
  if (!ranks.includes(rank)) throw new IllegalMove({ code: 'rank-not-claimable', rank, ranks });
}

function skip(state: GameState): GameState {
  const { rules, seat, pile, turns } = state;
  const top = pile.at(-1);
  if (!claimRuleOf(rules).hasSkips) throw new IllegalMove({ code: 'no-skips' });
  if (!top) throw new IllegalMove({ code: 'must-lead' });
  const turn = { seat, rank: top.rank, cards: [], call: null, place: null };
  if (skipsInARow(turns) + 1 < seatsIn(state).length) return endTurn(state, turn);
  const cards = pileCards(state);
  return endTurn(
    { ...state, pile: [], discarded: [...state.discarded, ...cards] },
    { ...turn, discarded: cards.length },
  );
}

export function skipsInARow(turns: readonly Turn[]): number {
  return turns.length - 1 - turns.findLastIndex((turn) => !isSkip(turn));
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
  return endTurn({ ...state, hands, pile: call ? [] : state.pile, placed }, turn);
}

function endTurn(state: GameState, turn: Turn): GameState {
  const seat = seatAfter(turn, state.rules, (it) => !state.placed.includes(it));
  return stopAtLimit({ ...state, open: null, seat, turns: state.turns.concat([turn]) });
}

function judge(state: GameState, open: Laid, caller: Seat): Call {
  if (!mayCall(state).includes(caller)) throw new IllegalMove({ code: 'may-not-call' });
  return { caller, taker: isCheat(open) ? open.seat : caller, pile: pileCards(state) };
}

function takePile({ hands }: GameState, { taker, pile }: Call): GameState['hands'] {
  return hands.with(taker, sortHand([...at(hands, taker), ...pile]));
}

/** Whose turn follows one that has been settled. */
export function seatAfter(
  { seat, call }: { readonly seat: Seat; readonly call: Omit<Call, 'pile'> | null },
  rules: Rules,
  isIn: (seat: Seat) => boolean,
): Seat {
  const firstIn = (from: Seat): Seat =>
    isIn(from % rules.seats) ? from % rules.seats : firstIn(from + 1);
  if (!call || !claimRuleOf(rules).winnerLeads) return firstIn(seat + 1);
  return firstIn(call.taker === seat ? call.caller : seat);
}

/** At the turn limit the open places go to the fewest cards, then the lower seat. */
function stopAtLimit(state: GameState): GameState {
  if (state.turns.length < turnLimitOf(state.rules)) return state;
  const cards = (seat: Seat): number => at(state.hands, seat).length;
  const byCards = seatsIn(state).sort((a, b) => cards(a) - cards(b) || a - b);
  return { ...state, placed: [...state.placed, ...byCards].slice(0, placesIn(state.rules)) };
}
