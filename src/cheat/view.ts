import type { Card, Rank } from '../cards/card.ts';
import { at, sum } from '../shared/lists.ts';
import { claimRuleOf, type Rules } from './house-rules.ts';
import {
  claimable,
  type GameState,
  isCheat,
  isOver,
  mayCall,
  type Place,
  placeOf,
  type Seat,
  type Turn,
} from './rules.ts';
import type { Claim, SeenTurn } from './schemas.ts';

/** What an onlooker may know, which includes nobody's hand. */
export interface PublicView {
  readonly rules: Rules;
  readonly pile: number;
  readonly discarded: number;
  readonly claim: Claim | null;
  readonly ranks: readonly Rank[];
  readonly seats: readonly { readonly cards: number; readonly place: Place | null }[];
  readonly events: readonly SeenTurn[];
}

export interface SeatView extends PublicView {
  readonly seat: Seat;
  readonly hand: readonly Card[];
  /** This seat's own cards in the pile. */
  readonly laid: readonly Card[];
}

/** The seat that a view is for, or `null` for an onlooker. */
export type Viewer = Seat | null;

export function viewOf(state: GameState, seat: Seat): SeatView {
  return {
    seat,
    hand: at(state.hands, seat),
    laid: state.pile.filter((play) => play.seat === seat).flatMap((play) => play.cards),
    ...publicView(state, seat),
  };
}

/** Every field is copied in by name, so nothing new on `GameState` can leak. */
export function publicView(state: GameState, viewer: Viewer): PublicView {
  const top = state.pile.at(-1);
  return {
    rules: state.rules,
    pile: sum(state.pile.map((play) => play.cards.length)),
    discarded: state.discarded.length,
    claim: top ? { seat: top.seat, rank: top.rank, count: top.cards.length } : null,
    ranks: claimable(state),
    seats: state.hands.map((hand, seat) => ({ cards: hand.length, place: placeOf(state, seat) })),
    events: eventsOf(state, viewer),
  };
}

export function maySkip({ rules, pile }: Pick<PublicView, 'rules' | 'pile'>): boolean {
  return claimRuleOf(rules).hasSkips && pile > 0;
}

export function awaitedMove(state: GameState, seat: Seat): 'play' | 'call' | null {
  if (isOver(state)) return null;
  if (state.open) return mayCall(state).includes(seat) ? 'call' : null;
  return state.seat === seat ? 'play' : null;
}

/** Returns the latest settled turn as a seat saw it, without building a view of every turn. */
export function lastSeenTurn({ turns }: GameState, seat: Seat): SeenTurn {
  return seeTurn(at(turns, turns.length - 1), seat, true);
}

function eventsOf({ turns, open }: GameState, viewer: Viewer): SeenTurn[] {
  const events = turns.map((turn) => seeTurn(turn, viewer, true));
  if (open) events.push(seeTurn({ ...open, call: null, place: null }, viewer, false));
  return events;
}

function seeTurn(turn: Turn, viewer: Viewer, settled: boolean): SeenTurn {
  const { call, discarded } = turn;
  return {
    seat: turn.seat,
    rank: turn.rank,
    count: turn.cards.length,
    cards: call || turn.seat === viewer ? turn.cards : null,
    settled,
    call: call && {
      caller: call.caller,
      cheat: isCheat(turn),
      taker: call.taker,
      pile: call.pile.length,
      taken: call.taker === viewer ? call.pile : null,
    },
    place: turn.place,
    ...(discarded !== undefined && { discarded }),
  };
}
