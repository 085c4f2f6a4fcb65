import { type Card, RANKS, type Rank, rankOf } from '../cards/card.ts';
import { BadInput } from '../util/bad-input.ts';
import { at } from '../util/lists.ts';
import { listOf, plural } from '../util/words.ts';
import { sortHand, without } from './hand.ts';

export const SEATS = [0, 1, 2, 3] as const;
export type Seat = (typeof SEATS)[number];
export type Place = 1 | 2;

export const HUMAN = 0 satisfies Seat;
export const MOST_LAID = 4;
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
export interface Table {
  readonly hands: readonly (readonly Card[])[];
  /** The plays on the pile, oldest first, `open` included. */
  readonly pile: readonly Laid[];
  /** The play just laid, while it may still be called. */
  readonly open: Laid | null;
  /** Whose turn it is. It passes on only when the calling is over. */
  readonly seat: Seat;
  readonly turns: readonly Turn[];
  /** The seats that have a place: first, then second. */
  readonly placed: readonly Seat[];
}

export type Action =
  ({ readonly type: 'lay' } & Play) | { readonly type: 'settle'; readonly caller: Seat | null };

export function dealTable(deck: readonly Card[]): Table {
  const hands = SEATS.map((seat) => sortHand(deck.filter((_, i) => i % SEATS.length === seat)));
  return { hands, pile: [], open: null, seat: HUMAN, turns: [], placed: [] };
}

/** The rules. An action that breaks them is refused, and the table is never changed in place. */
export function reduce(table: Table, action: Action): Table {
  if (isOver(table)) throw new BadInput('The game is over.');
  return action.type === 'lay' ? lay(table, action) : settle(table, action.caller);
}

export function isOver(table: Table): boolean {
  return table.placed.length === 2;
}

export function isCheat({ rank, cards }: Play): boolean {
  return cards.some((card) => rankOf(card) !== rank);
}

export function placeOf(table: Table, seat: Seat): Place | null {
  return table.placed.includes(seat) ? ((table.placed.indexOf(seat) + 1) as Place) : null;
}

export function seatsIn(table: Table): Seat[] {
  return SEATS.filter((seat) => !table.placed.includes(seat));
}

export function pileCards(table: Table): Card[] {
  const cards: Card[] = [];
  for (const play of table.pile) cards.push(...play.cards);
  return cards;
}

/** The last claim's rank and its two neighbours; on an empty pile, any. */
export function claimableAfter(claimed: Rank | undefined): readonly Rank[] {
  if (!claimed) return RANKS;
  const index = RANKS.indexOf(claimed) + RANKS.length;
  return [index - 1, index, index + 1].map((place) => at(RANKS, place % RANKS.length));
}

function lay(table: Table, play: Play): Table {
  checkPlay(table, play);
  const { seat, hands, pile } = table;
  const open = { seat, rank: play.rank, cards: sortHand(play.cards) };
  const hand = without(at(hands, seat), play.cards);
  return { ...table, hands: hands.with(seat, hand), pile: [...pile, open], open };
}

function checkPlay(table: Table, { rank, cards }: Play): void {
  if (table.open) throw new BadInput('It is not time to play. Send "call" or "pass".', 'type');
  if (cards.length < 1 || cards.length > MOST_LAID) {
    throw new BadInput(`That is ${plural(cards.length, 'card')}. Lay 1 to ${MOST_LAID}.`, 'cards');
  }
  for (const [index, card] of cards.entries()) {
    if (cards.indexOf(card) < index) {
      throw new BadInput(`${card} is there twice. Lay each card once.`, 'cards');
    }
    if (!at(table.hands, table.seat).includes(card)) {
      throw new BadInput(`${card} is not in your hand. Lay cards that you hold.`, 'cards');
    }
  }
  const ranks = claimableAfter(table.pile.at(-1)?.rank);
  if (!ranks.includes(rank)) {
    throw new BadInput(`${rank} cannot be claimed now. Claim ${listOf(ranks, 'or')}.`, 'rank');
  }
}

function settle(table: Table, caller: Seat | null): Table {
  const { open } = table;
  if (!open) throw new BadInput('There is no play to call or pass. Send "play".', 'type');
  const call = caller === null ? null : judge(table, open, caller);
  const hands = call ? takePile(table, call) : table.hands;
  const isOut = at(hands, open.seat).length === 0;
  const placed = isOut ? [...table.placed, open.seat] : table.placed;
  const place = isOut ? (placed.length as Place) : null;
  const turn = { seat: open.seat, rank: open.rank, cards: open.cards, call, place };
  return stopAtLimit({
    hands,
    pile: call ? [] : table.pile,
    open: null,
    seat: nextSeat(open.seat, placed),
    turns: table.turns.concat(turn),
    placed,
  });
}

function judge(table: Table, open: Laid, caller: Seat): Call {
  if (caller === open.seat || table.placed.includes(caller)) {
    throw new BadInput('Only another player who is still in may call.', 'type');
  }
  return { caller, taker: isCheat(open) ? open.seat : caller, pile: pileCards(table) };
}

function takePile({ hands }: Table, { taker, pile }: Call): Table['hands'] {
  return hands.with(taker, sortHand([...at(hands, taker), ...pile]));
}

function nextSeat(seat: Seat, placed: readonly Seat[]): Seat {
  const next = at(SEATS, (seat + 1) % SEATS.length);
  return placed.includes(next) ? nextSeat(next, placed) : next;
}

/** At the turn limit the open places go to the fewest cards, then the lower seat. */
function stopAtLimit(table: Table): Table {
  if (table.turns.length < TURN_LIMIT) return table;
  const cards = (seat: Seat): number => at(table.hands, seat).length;
  const byCards = seatsIn(table).sort((a, b) => cards(a) - cards(b) || a - b);
  return { ...table, placed: [...table.placed, ...byCards].slice(0, 2) };
}
