import type { Card, Rank } from '../cards/card.ts';
import { at, sum } from '../util/lists.ts';
import { sortHand } from './hand.ts';
import type { Rules } from './house-rules.ts';
import {
  claimable,
  isCheat,
  isOver,
  type Laid,
  mayCall,
  type Place,
  placeOf,
  type Seat,
  type Table,
  type Turn,
} from './rules.ts';
import type { Claim, SeenTurn } from './schemas.ts';

/** The table without any hand: all that an onlooker gets. */
export interface TableView {
  readonly rules: Rules;
  readonly pile: number;
  readonly claim: Claim | null;
  readonly ranks: readonly Rank[];
  readonly seats: readonly { readonly cards: number; readonly place: Place | null }[];
  readonly events: readonly SeenTurn[];
}

export interface SeatView extends TableView {
  readonly seat: Seat;
  readonly hand: readonly Card[];
  /** This seat's own cards in the pile. */
  readonly laid: readonly Card[];
}

/** Whose eyes the table is seen through. `null` is an onlooker's. */
export type Viewer = Seat | null;

/** What one seat may know. */
export function viewOf(table: Table, seat: Seat): SeatView {
  return {
    seat,
    hand: at(table.hands, seat),
    laid: table.pile.filter((play) => play.seat === seat).flatMap((play) => play.cards),
    ...tableView(table, seat),
  };
}

/** Every field is copied in by name, so nothing new on `Table` can leak. */
export function tableView(table: Table, viewer: Viewer): TableView {
  const top = table.pile.at(-1);
  return {
    rules: table.rules,
    pile: sum(table.pile.map((play) => play.cards.length)),
    claim: top ? { seat: top.seat, rank: top.rank, count: top.cards.length } : null,
    ranks: claimable(table),
    seats: table.hands.map((hand, seat) => ({ cards: hand.length, place: placeOf(table, seat) })),
    events: eventsOf(table, viewer),
  };
}

/** What the table is waiting for from a seat. */
export function awaitedOf(table: Table, seat: Seat): 'play' | 'call' | null {
  if (isOver(table)) return null;
  if (table.open) return mayCall(table).includes(seat) ? 'call' : null;
  return table.seat === seat ? 'play' : null;
}

function eventsOf({ turns, open }: Table, viewer: Viewer): SeenTurn[] {
  const events = turns.map((turn) => seeTurn(turn, viewer, true));
  if (open) events.push(seeOpenPlay(open, viewer));
  return events;
}

function seeOpenPlay(open: Laid, viewer: Viewer): SeenTurn {
  return seeTurn({ ...open, call: null, place: null }, viewer, false);
}

function seeTurn(turn: Turn, viewer: Viewer, settled: boolean): SeenTurn {
  const { call } = turn;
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
      taken: call.taker === viewer ? sortHand(call.pile) : null,
    },
    place: turn.place,
  };
}
