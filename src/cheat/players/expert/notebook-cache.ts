import type { Card } from '../../../cards/card.ts';
import type { SeenTurn } from '../../schemas.ts';
import type { SeatView } from '../../view.ts';
import { Notebook } from './notebook.ts';

// Building a notebook is the slowest part of a move, so recent ones are cached. One is reused only
// if the view continues the turns that it recorded, so the cache never changes a move.

/** This is enough for a class of thirty, each at a table of six. */
const CACHE_SIZE = 200;
/** The cache key holds this many opening claims, which nearly always tell two games apart. */
const OPENING = 8;

interface CacheEntry {
  readonly notes: Notebook;
  readonly events: readonly SeenTurn[];
  /** The seat's hand after the turns that the notebook has recorded. */
  readonly hand: ReadonlySet<Card>;
}

/** The least recently used entry comes first. */
const cache = new Map<string, CacheEntry>();

export function freshNotebook(view: SeatView): Notebook {
  return new Notebook(view.rules, view.seat, [...handAfter(0, view)]).catchUp(view);
}

/** Returns the same as `freshNotebook`, but faster for a game that was seen recently. */
export function cachedNotebook(view: SeatView): Notebook {
  if (view.events.length < OPENING) return freshNotebook(view);
  const key = keyOf(view);
  const found = cache.get(key);
  const notes =
    found && continuesEntry(view, found) ? found.notes.catchUp(view) : freshNotebook(view);
  cache.delete(key);
  cache.set(key, { notes, events: view.events, hand: handAfter(notes.turns, view) });
  const [oldest] = cache.keys();
  if (cache.size > CACHE_SIZE && oldest) cache.delete(oldest);
  return notes;
}

function keyOf({ rules, seat, events }: SeatView): string {
  const opening = events.slice(0, OPENING).map(({ rank, count }) => rank + count);
  return [rules.seats, rules.claims, rules.ends, seat, ...opening].join();
}

function continuesEntry(view: SeatView, { notes, events, hand }: CacheEntry): boolean {
  for (let turn = 0; turn < notes.turns; turn++) {
    if (!isSameTurn(view.events[turn], events[turn])) return false;
  }
  const then = handAfter(notes.turns, view);
  return then.size === hand.size && [...then].every((card) => hand.has(card));
}

/**
 * Compares only the claim, the call and the cards seen, as the rest of a turn follows from them.
 */
function isSameTurn(a: SeenTurn | undefined, b: SeenTurn | undefined): boolean {
  if (!a?.settled || !b) return false;
  const isSameClaim = a.rank === b.rank && a.count === b.count && isSameCards(a.cards, b.cards);
  return (
    isSameClaim && a.call?.caller === b.call?.caller && isSameCards(a.call?.taken, b.call?.taken)
  );
}

type SeenCards = readonly Card[] | null | undefined;

function isSameCards(a: SeenCards, b: SeenCards): boolean {
  if (a === b || !a || !b) return a === b;
  return a.length === b.length && a.every((card, index) => card === b[index]);
}

/** Returns a seat’s hand after a number of turns, by undoing its later plays and pick-ups. */
function handAfter(turns: number, { seat, hand, events }: SeatView): Set<Card> {
  const held = new Set(hand);
  for (const { seat: player, cards, call } of events.slice(turns).reverse()) {
    for (const card of call?.taken ?? []) held.delete(card);
    if (player === seat) for (const card of cards ?? []) held.add(card);
  }
  return held;
}
