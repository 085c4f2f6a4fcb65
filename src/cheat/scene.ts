import type { Card } from '../cards/card.ts';
import { at } from '../shared/lists.ts';
import { moveOf, takeTurn } from './dealer.ts';
import { sortHand, without } from './hand.ts';
import type { Rules } from './house-rules.ts';
import {
  dealHands,
  dealtCounts,
  type GameState,
  type Place,
  reduce,
  type Seat,
  seatAfter,
} from './rules.ts';
import type { Replay, SeenTurn } from './schemas.ts';
import type { PublicView } from './view.ts';

// The server answers with several turns at once. The page shows each as a few steps, called beats.

/** A play is laid and then settled. If it is called, `called` and `shown` come in between. */
export type BeatStage = 'dealt' | 'laid' | 'called' | 'shown' | 'settled';

export interface Beat {
  /** Turns count from 1, and the deal is turn 0. */
  readonly turn: number;
  readonly stage: BeatStage;
}

/** What everyone can see at a beat. */
export interface FeltScene extends Beat, Pick<PublicView, 'seats' | 'pile' | 'discarded'> {
  /** The play on top of the pile, and who has skipped since. */
  readonly top: SeenTurn | undefined;
  readonly skipped: readonly Seat[];
  /** This turn's play, without anything that a later beat reveals. */
  readonly play: SeenTurn | undefined;
  readonly caller: Seat | null;
  readonly active: Seat;
}

export const DEAL: Beat = { turn: 0, stage: 'dealt' };

export function stagesOf({ count, settled, call }: SeenTurn): BeatStage[] {
  if (count === 0) return ['settled'];
  if (!settled) return ['laid'];
  return call ? ['laid', 'called', 'shown', 'settled'] : ['laid', 'settled'];
}

/** New events only add beats at the end, so an index into this list stays valid. */
export function beatsOf(events: readonly SeenTurn[]): Beat[] {
  const turns = events.map((event, index) =>
    stagesOf(event).map((stage) => ({ turn: index + 1, stage })),
  );
  return [DEAL, ...turns.flat()];
}

export function eventsAt(events: readonly SeenTurn[], { turn, stage }: Beat): SeenTurn[] {
  const past = events.slice(0, turn);
  const latest = past.at(-1);
  if (!latest || stage === 'settled') return past;
  const hidden = stage === 'shown' ? {} : { cards: null, call: null };
  return past.with(-1, { ...latest, ...hidden, settled: false, place: null });
}

export function sceneAt(events: readonly SeenTurn[], rules: Rules, beat: Beat): FeltScene {
  const past = eventsAt(events, beat);
  const seats = dealtCounts(rules).map((cards) => ({ cards, place: null as Place | null }));
  let pile = 0;
  let discarded = 0;
  for (const { seat, count, settled, call, place, discarded: gone = 0 } of past) {
    at(seats, seat).cards -= count;
    at(seats, seat).place = place;
    pile += count - gone;
    discarded += gone;
    if (settled && call) {
      at(seats, call.taker).cards += pile;
      pile = 0;
    }
  }
  const play = past.at(-1);
  const caller = beat.stage === 'laid' ? null : (events[beat.turn - 1]?.call?.caller ?? null);
  const isIn = (seat: Seat): boolean => at(seats, seat).place === null;
  const active = play?.settled ? seatAfter(play, rules, isIn) : (play?.seat ?? 0);
  const sinceTop = pile > 0 ? past.slice(past.findLastIndex(({ count }) => count > 0)) : [];
  const [top, skipped] = [sinceTop[0], sinceTop.slice(1).map(({ seat }) => seat)];
  return { ...beat, seats, pile, discarded, top, skipped, play, caller, active };
}

/** Counts every seat's turns until one seat goes out, as a high score does, or else all of them. */
export function turnsUntilOut(events: readonly SeenTurn[], seat: Seat): number {
  return events.findIndex((it) => it.seat === seat && it.place) + 1 || events.length;
}

interface SeatHistory {
  readonly seat: Seat;
  readonly hand: readonly Card[];
  readonly events: readonly SeenTurn[];
}

/** Returns a seat's hand at a beat, by undoing the later events from its current hand. */
export function handAt({ seat, hand, events }: SeatHistory, { turn, stage }: Beat): Card[] {
  let cards = [...hand];
  for (const later of events.slice(turn).reverse()) {
    cards = without(cards, later.call?.taken ?? []);
    if (later.seat === seat) cards.push(...(later.cards ?? []));
  }
  const notYetTaken = stage === 'settled' ? [] : (events[turn - 1]?.call?.taken ?? []);
  return sortHand(without(cards, notYetTaken));
}

/** A finished game’s state at the deal and after each turn. */
export function statesOf({ deck, rules, moves }: Replay): GameState[] {
  const states = [dealHands(deck, rules)];
  for (const [index, move] of moves.entries()) {
    const state = takeTurn(at(states, index), move.seat, moveOf(move));
    states.push(state.open ? reduce(state, { type: 'settle', caller: move.caller }) : state);
  }
  return states;
}

export function handsAt(states: readonly GameState[], { turn, stage }: Beat): GameState['hands'] {
  const { hands, turns } = at(states, turn);
  const play = turns.at(-1);
  if (!play || stage === 'settled') return hands;
  const before = at(states, turn - 1).hands;
  return before.with(play.seat, without(at(before, play.seat), play.cards));
}
