import type { Card, Rank } from '../cards/card.ts';
import { at, sum } from '../util/lists.ts';
import { sortHand } from './hand.ts';
import {
  claimableAfter,
  isCheat,
  type Laid,
  type Place,
  placeOf,
  type Seat,
  type Table,
  type Turn,
} from './rules.ts';
import type { Claim, SeenTurn } from './schemas.ts';

export interface SeatView {
  readonly seat: Seat;
  readonly hand: readonly Card[];
  /** This seat's own cards in the pile. */
  readonly laid: readonly Card[];
  readonly pile: number;
  readonly claim: Claim | null;
  readonly ranks: readonly Rank[];
  readonly seats: readonly { readonly cards: number; readonly place: Place | null }[];
  readonly events: readonly SeenTurn[];
}

/** What one seat may know. Every field is copied in by name, so nothing new on `Table` can leak. */
export function viewOf(table: Table, seat: Seat): SeatView {
  const top = table.pile.at(-1);
  return {
    seat,
    hand: at(table.hands, seat),
    laid: table.pile.filter((play) => play.seat === seat).flatMap((play) => play.cards),
    pile: sum(table.pile.map((play) => play.cards.length)),
    claim: top ? { seat: top.seat, rank: top.rank, count: top.cards.length } : null,
    ranks: claimableAfter(top?.rank),
    seats: table.hands.map((hand, each) => ({
      cards: hand.length,
      place: placeOf(table, each),
    })),
    events: eventsOf(table, seat),
  };
}

function eventsOf({ turns, open }: Table, seat: Seat): SeenTurn[] {
  const events = turns.map((turn) => seeTurn(turn, seat, true));
  if (open) events.push(seeOpenPlay(open, seat));
  return events;
}

function seeOpenPlay(open: Laid, seat: Seat): SeenTurn {
  return seeTurn({ ...open, call: null, place: null }, seat, false);
}

function seeTurn(turn: Turn, seat: Seat, settled: boolean): SeenTurn {
  const { call } = turn;
  return {
    seat: turn.seat,
    rank: turn.rank,
    count: turn.cards.length,
    cards: call || turn.seat === seat ? turn.cards : null,
    settled,
    call: call && {
      caller: call.caller,
      cheat: isCheat(turn),
      taker: call.taker,
      pile: call.pile.length,
      taken: call.taker === seat ? sortHand(call.pile) : null,
    },
    place: turn.place,
  };
}
