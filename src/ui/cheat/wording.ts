import { nameCard, nameRank, type Rank } from '../../cards/card.ts';
import { HUMAN, LEVELS, type Level } from '../../cheat/levels.ts';
import type { Place, Seat } from '../../cheat/rules.ts';
import type { GameView, SeenTurn } from '../../cheat/schemas.ts';
import { at } from '../../util/lists.ts';
import { capitalise, listOf, plural } from '../../util/words.ts';
import type { Option } from '../site/setting.tsx';

export const LEVEL_OPTIONS: readonly Option<Level>[] = LEVELS.map((it) => [it, capitalise(it)]);

export function namePlace(place: Place): string {
  return at(['first', 'second', 'third', 'fourth'], place - 1);
}

export const COMPANY: Readonly<Record<Level, string>> = {
  easy: 'Duck, Lamb and Mole are here for the biscuits. They lie only when stuck, and call on a whim.',
  normal: 'Badger, Heron and Otter count their own cards, and never let a last play go unchecked.',
  hard: 'Fox, Owl and Raven remember every card turned up, bluff for fun, and learn your habits.',
};

const CATCHPHRASES: Readonly<Record<string, string>> = {
  Duck: 'Cheat! Probably!',
  Lamb: 'Sorry, but… cheat?',
  Mole: 'I can’t see a thing. Cheat!',
  Badger: 'Rubbish. Cheat!',
  Heron: 'I have been watching. Cheat!',
  Otter: 'Ooh, slippery. Cheat!',
  Fox: 'Nice try. Cheat!',
  Owl: 'That does not add up. Cheat!',
  Raven: 'I never forget a card. Cheat!',
};

export function catchphrase(name: string): string {
  return CATCHPHRASES[name] ?? 'Cheat!';
}

/** `two sevens`. */
export function nameClaim(rank: Rank, count: number): string {
  return `${at(['one', 'two', 'three', 'four'], count - 1)} ${nameRank(rank, count)}`;
}

/** Who sits where, and which seat is reading, if any is. */
export interface Seating {
  readonly names: readonly string[];
  readonly viewer?: Seat;
}

export function seatingOf({ seats }: GameView): Seating {
  return { names: seats.map((seat) => seat.name), viewer: HUMAN };
}

function subject({ names, viewer }: Seating, seat: Seat, you: string, other: string): string {
  return seat === viewer ? `You ${you}` : `${at(names, seat)} ${other}`;
}

export function tellPlay({ seat, rank, count }: SeenTurn, seating: Seating): string {
  return `${subject(seating, seat, 'claim', 'claims')} ${nameClaim(rank, count)}.`;
}

/** How the calling ended. `beaten` says that the human called too, but was not the quickest. */
export function tellSettling(event: SeenTurn, seating: Seating, beaten = false): string {
  if (!event.settled) return '';
  const { seat, place } = event;
  const out = place
    ? ` ${subject(seating, seat, 'are', 'is')} out, in ${namePlace(place)} place.`
    : '';
  return tellCall(event, seating, beaten) + out;
}

function tellCall({ call, cards }: SeenTurn, seating: Seating, beaten: boolean): string {
  if (!call) return 'Nobody calls.';
  const caller = subject(seating, call.caller, 'call', beaten ? 'is quicker, and calls' : 'calls');
  const shown = listOf((cards ?? []).map(nameCard), 'and');
  const taker = subject(seating, call.taker, 'take', 'takes');
  return `${caller}. It was ${call.cheat ? 'a cheat' : 'true'}: ${shown}. ${taker} ${plural(call.pile, 'card')}.`;
}

export function tellTurn(event: SeenTurn, seating: Seating, beaten = false): string {
  return `${tellPlay(event, seating)} ${tellSettling(event, seating, beaten)}`.trim();
}
