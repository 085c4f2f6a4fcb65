import { hexDigest } from '../../util/digest.ts';
import { at } from '../../util/lists.ts';
import type { Played } from '../reports.ts';
import { isOver, placeOf, type Seat } from '../rules.ts';
import { cheatingOf } from '../score.ts';
import { tableView, type Viewer } from '../view.ts';
import { winsOf } from './rematch.ts';
import type { PartySeat, PartyView } from './schemas.ts';
import { type Dealt, hostOf, isPersons, type Party, versionFor } from './table.ts';
import { isPaused, wantedOf, wasCovered } from './turns.ts';

/** What a view needs from the server that sends it. */
export interface Setting {
  readonly now: number;
  readonly invite: string;
  readonly permalink: string;
  readonly pollMs: number;
  formatTime(time: number): string;
}

const UNDEALT = { pile: 0, claim: null, ranks: [], events: [] } as const;

/** Every field is copied in by name, so that no hand, pass or hash can leak. */
export function partyView(party: Party, seat: Viewer, setting: Setting): PartyView {
  const { code, round, terms, table, deadline, rematch, seed } = party;
  const { now, invite, permalink, pollMs, formatTime } = setting;
  const { pile, claim, ranks, events } = table ? tableView(table, seat) : UNDEALT;
  const seats = party.chairs.map((_, each) => seatOf(party, each, setting));
  const common = {
    code,
    invite,
    version: versionFor(party, seat),
    round,
    ...terms,
    commitment: hexDigest(seed),
    host: hostOf(party),
    seat,
    hand: seat === null ? null : (table?.hands[seat] ?? []),
    turn: table?.turns.length ?? 0,
    turns: events.length,
    awaiting: seat === null ? null : wantedOf(party, seat),
    paused: isPaused(party),
    deadline: deadline === null ? null : formatTime(deadline),
    now: formatTime(now),
    pollMs,
    rematch,
    pile,
    claim,
    ranks,
    events,
  };
  if (!table || !isOver(table)) return { status: table ? 'playing' : 'waiting', ...common, seats };
  const standings = seats.map((report, each) => ({ ...report, ...cheatingOf(table, each) }));
  return { status: 'finished', ...common, seats: standings, seed, permalink };
}

function seatOf(party: Party, seat: Seat, { formatTime }: Setting): PartySeat {
  const { table } = party;
  const { name, person, wasLeft = false } = at(party.chairs, seat);
  const reaction = person?.reaction;
  return {
    name,
    human: person !== null,
    cards: table?.hands[seat]?.length ?? 0,
    place: table && placeOf(table, seat),
    away: person?.isAway ?? false,
    left: wasLeft,
    missed: person?.missed ?? 0,
    wins: winsOf(party, seat),
    reaction: reaction ? { kind: reaction.kind, at: formatTime(reaction.at) } : null,
  };
}

/** For the replay, which must not change when somebody leaves after the end. */
export function playedBy(party: Dealt): Played {
  const { terms, seed, table, chairs } = party;
  return {
    level: terms.level,
    ranked: false,
    seed,
    table,
    friends: chairs.map((chair) => ({ name: chair.name, human: isPersons(chair) })),
    wasCovered: (seat, turn) => wasCovered(party, seat, turn),
  };
}
