import { type Card, type Rank, rankOf } from '../cards/card.ts';
import type { Seed } from '../cards/seed.ts';
import { seededPacks } from '../cards/shuffle.ts';
import { at, range } from '../shared/lists.ts';
import { listOf, plural } from '../shared/words.ts';
import { illegalMove } from './errors.ts';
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
import { nameCount } from './words.ts';

/** Seats are numbered from 0, in the order of play. */
export type Seat = number;
/** From 1, in the order of going out. */
export type Place = number;

/** Cards laid face down, and the rank claimed for them. A skip is a play of no cards. */
export interface Play {
  readonly rank: Rank;
  readonly cards: readonly Card[];
}

export interface SeatPlay extends Play {
  readonly seat: Seat;
}

interface Call {
  readonly caller: Seat;
  readonly taker: Seat;
  /** Sorted, so that the taker cannot tell who laid which. */
  readonly pile: readonly Card[];
}

/** A play once its calling is over. `place` is set if the player went out with it. */
export interface Turn extends SeatPlay {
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
  readonly pile: readonly SeatPlay[];
  /** The piles that everyone skipped. */
  readonly discarded: readonly Card[];
  /** The play just laid, while it may still be called. */
  readonly open: SeatPlay | null;
  /** Whose turn it is. It passes on only when the calling is over. */
  readonly seat: Seat;
  readonly turns: readonly Turn[];
  /** The seats that have a place: first, second and so on. */
  readonly placed: readonly Seat[];
}

export type Action =
  | ({ readonly type: 'lay' } & SeatPlay)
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
  if (isOver(state)) throw illegalMove('The game is over.');
  if (action.type === 'settle') return settle(state, action.caller);
  if (state.open) throw illegalMove('It is not time to play. Send "call" or "pass".');
  if (action.seat !== state.seat) throw illegalMove('It is another player’s turn.');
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

function lay(state: GameState, play: SeatPlay): GameState {
  checkPlay(state, play);
  const { seat, hands, pile } = state;
  const open = { seat, rank: play.rank, cards: sortHand(play.cards) };
  const hand = without(at(hands, seat), play.cards);
  return { ...state, hands: hands.with(seat, hand), pile: [...pile, open], open };
}

function checkPlay(state: GameState, { seat, rank, cards }: SeatPlay): void {
  const most = mostLaid(state.rules);
  if (cards.length < 1 || cards.length > most) {
    throw illegalMove(`That is ${plural(cards.length, 'card')}. Lay 1 to ${most}.`, 'cards');
  }
  for (const card of cards)
    checkHeld(card, countOf(cards, card), countOf(at(state.hands, seat), card));
  const ranks = claimable(state);
  if (!ranks.includes(rank)) {
    throw illegalMove(`${rank} cannot be claimed now. Claim ${listOf(ranks, 'or')}.`, 'rank');
  }
}

function checkHeld(card: Card, laid: number, held: number): void {
  if (laid <= held) return;
  if (held === 0)
    throw illegalMove(`${card} is not in your hand. Lay cards that you hold.`, 'cards');
  const times = laid === 2 ? 'twice' : `${nameCount(laid)} times`;
  throw illegalMove(`${card} is there ${times}, and you hold ${nameCount(held)}.`, 'cards');
}

function skip(state: GameState): GameState {
  const { rules, seat, pile, turns } = state;
  const top = pile.at(-1);
  if (!claimRuleOf(rules).hasSkips) throw illegalMove('These rules have no skipping. Send "play".');
  if (!top) throw illegalMove('The pile is empty, so you cannot skip. Lead with "play".');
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

/** The play that a call or a pass answers. */
export function openPlay({ open }: GameState): SeatPlay {
  if (!open) throw illegalMove('There is no play to call or pass. Send "play".');
  return open;
}

export function checkCaller(state: GameState, seat: Seat): void {
  if (!mayCall(state).includes(seat))
    throw illegalMove('Only another player who is still in may call.');
}

function settle(state: GameState, caller: Seat | null): GameState {
  const open = openPlay(state);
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

function judge(state: GameState, open: SeatPlay, caller: Seat): Call {
  checkCaller(state, caller);
  return { caller, taker: isCheat(open) ? open.seat : caller, pile: sortHand(pileCards(state)) };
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
