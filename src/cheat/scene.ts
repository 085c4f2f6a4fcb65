import type { Card } from '../cards/card.ts';
import { at } from '../util/lists.ts';
import { sortHand, without } from './hand.ts';
import { RULES_V1 } from './house-rules.ts';
import { HUMAN } from './levels.ts';
import { dealTable, dealtCounts, type Place, reduce, type Table } from './rules.ts';
import type { Replay, SeenTurn } from './schemas.ts';

// A turn has two beats: the cards are laid, and then the calling is settled. The server answers
// with several beats at once, and the table shows them one by one.

export interface Scene {
  readonly seats: readonly { readonly cards: number; readonly place: Place | null }[];
  readonly pile: number;
  readonly latest: SeenTurn | undefined;
}

export function beatsIn(events: readonly SeenTurn[]): number {
  return 2 * events.length - Number(events.at(-1)?.settled === false);
}

/** The events as they stood at a beat. */
export function eventsAt(events: readonly SeenTurn[], beat: number): SeenTurn[] {
  const past = events.slice(0, Math.floor(beat / 2));
  const open = beat % 2 === 1 ? events[past.length] : undefined;
  if (!open) return past;
  const cards = open.seat === HUMAN ? open.cards : null;
  return [...past, { ...open, cards, settled: false, call: null, place: null }];
}

export function sceneOf(events: readonly SeenTurn[], rules = RULES_V1): Scene {
  const seats = dealtCounts(rules.seats).map((cards) => ({
    cards,
    place: null as Place | null,
  }));
  let pile = 0;
  for (const { seat, count, call, place } of events) {
    at(seats, seat).cards -= count;
    at(seats, seat).place = place;
    if (call) at(seats, call.taker).cards += call.pile;
    pile = call ? 0 : pile + count;
  }
  return { seats, pile, latest: events.at(-1) };
}

/** The human's hand at a beat, worked back from the hand after all the events. */
export function handAt(hand: readonly Card[], events: readonly SeenTurn[], beat: number): Card[] {
  let cards = [...hand];
  for (let undone = beatsIn(events); undone > beat; undone--) {
    const event = at(events, Math.ceil(undone / 2) - 1);
    if (undone % 2 === 0) cards = without(cards, event.call?.taken ?? []);
    else if (event.seat === HUMAN) cards = [...cards, ...(event.cards ?? [])];
  }
  return sortHand(cards);
}

/** A finished game’s table at the deal and after each turn. */
export function tablesOf({ deck, rules, moves }: Replay): Table[] {
  const tables = [dealTable(deck, rules)];
  for (const [index, { seat, rank, cards, caller }] of moves.entries()) {
    const laid = reduce(at(tables, index), { type: 'lay', seat, rank, cards });
    tables.push(reduce(laid, { type: 'settle', caller }));
  }
  return tables;
}
