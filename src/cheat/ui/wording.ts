import { nameCard, nameRank, type Rank } from '../../cards/card.ts';
import { at } from '../../shared/lists.ts';
import type { Option } from '../../shared/ui/setting.tsx';
import { capitalise, isolate, listOf, plural } from '../../shared/words.ts';
import { type BySeat, CLAIMS, ENDS, PACKS, RULES_V1, type Rules } from '../house-rules.ts';
import { LEVELS, type Level } from '../levels.ts';
import { isSameName } from '../names.ts';
import type { Place, Seat } from '../rules.ts';
import type { FeltScene } from '../scene.ts';
import type { SeenTurn } from '../schemas.ts';
import type { Viewer } from '../view.ts';
import { nameClaim } from '../words.ts';
import type { PlayerIdentity } from './avatars.ts';

export const LEVEL_OPTIONS: readonly Option<Level>[] = LEVELS.map((it) => [it, capitalise(it)]);

const PLACES: BySeat<string> = [
  'first',
  'second',
  'third',
  'fourth',
  'fifth',
  'sixth',
  'seventh',
  'eighth',
  'ninth',
  'tenth',
];

export function namePlace(place: Place): string {
  return at(PLACES, place - 1);
}

/** Returns a short form such as `1st`, for where a word would crowd out a name. */
export function numberPlace(place: Place): string {
  return place + namePlace(place).slice(-2);
}

export const EXPERTS_GANG_UP = 'Experts work together against you.';

/** Returns words such as `sixes, sevens or eights`. */
export function nameRanks(ranks: readonly Rank[]): string {
  const names = ranks.map((rank) => nameRank(rank, 2));
  return listOf(names, 'or');
}

/** The rules that differ from the defaults. */
export function houseRulesOf({ seats, packs, claims, ends }: Rules): string[] {
  return [
    claims !== RULES_V1.claims && CLAIMS[claims].words.title,
    seats !== RULES_V1.seats && `${seats} players`,
    packs !== RULES_V1.packs && PACKS[packs].words.title,
    ends !== RULES_V1.ends && ENDS[ends].words.title,
  ].filter((words) => words !== false);
}

/** Returns a title such as `Hard, 6 players, first out wins`. */
export function nameGame(opponents: Level | 'with friends', rules: Rules): string {
  return [capitalise(opponents), ...houseRulesOf(rules)].join(', ');
}

/** The players by seat, and which of them is to be called "You". */
export interface Seating {
  readonly players: readonly PlayerIdentity[];
  readonly viewer: Viewer;
}

export function nameSeat({ players, viewer }: Seating, seat: Seat): string {
  if (seat === viewer) return 'You';
  const { name } = at(players, seat);
  // The API accepts the name "You", so it is quoted to tell it from the viewer.
  return isSameName(name, 'You') ? `“${name}”` : isolate(name);
}

/** Returns words such as `You claim` or `Heron claims`. */
export function subject(seating: Seating, seat: Seat, you: string, other: string): string {
  return `${nameSeat(seating, seat)} ${seat === seating.viewer ? you : other}`;
}

function describePlay({ seat, rank, count }: SeenTurn, seating: Seating): string {
  return `${subject(seating, seat, 'claim', 'claims')} ${nameClaim(rank, count)}.`;
}

function describeSkip({ seat, discarded }: SeenTurn, seating: Seating): string {
  const skip = `${subject(seating, seat, 'skip', 'skips')}.`;
  return discarded ? `${skip} Everyone has, so the pile of ${discarded} leaves the game.` : skip;
}

/** `beaten` is true if the viewer also called, and so lost the race to any other caller. */
function describeCaller(caller: Seat, seating: Seating, beaten: boolean): string {
  return `${subject(seating, caller, 'call', beaten ? 'is quicker, and calls' : 'calls')}.`;
}

function describeCards({ call, cards }: SeenTurn): string {
  return `It was ${call?.cheat ? 'a bluff' : 'true'}: ${listOf((cards ?? []).map(nameCard), 'and')}.`;
}

export function describePlace(seating: Seating, seat: Seat, place: Place): string {
  return `${subject(seating, seat, 'are', 'is')} out, in ${namePlace(place)} place.`;
}

function describeOutcome({ seat, call, place }: SeenTurn, seating: Seating): string {
  const pile = call
    ? `${subject(seating, call.taker, 'take', 'takes')} ${plural(call.pile, 'card')}.`
    : 'Nobody calls.';
  return place ? `${pile} ${describePlace(seating, seat, place)}` : pile;
}

export function describeBeat(
  { stage, play, caller }: FeltScene,
  seating: Seating,
  beaten = false,
): string {
  if (!play) return 'The cards are dealt.';
  if (play.count === 0) return describeSkip(play, seating);
  if (stage === 'settled') return describeOutcome(play, seating);
  if (stage === 'shown') return describeCards(play);
  return caller === null ? describePlay(play, seating) : describeCaller(caller, seating, beaten);
}

/** Describes a turn without listing its cards, for when they are on show. */
export function describeBriefly(event: SeenTurn, seating: Seating): string {
  return describeTurn(event, seating)
    .filter((line) => line !== describeCards(event))
    .join(' ');
}

/** One sentence for each beat of a turn that has happened. */
export function describeTurn(event: SeenTurn, seating: Seating, beaten = false): string[] {
  const { count, call, settled } = event;
  if (count === 0) return [describeSkip(event, seating)];
  return [
    describePlay(event, seating),
    ...(call ? [describeCaller(call.caller, seating, beaten), describeCards(event)] : []),
    ...(settled ? [describeOutcome(event, seating)] : []),
  ];
}
