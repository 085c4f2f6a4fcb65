import { hexDigest } from '../../shared/digest.ts';
import { at } from '../../shared/lists.ts';
import type { ReportableGame } from '../reports.ts';
import { isOver, placeOf, type Seat } from '../rules.ts';
import { cheatStatsOf } from '../score.ts';
import { publicView, type Viewer } from '../view.ts';
import { winsOf } from './rematch.ts';
import type { TableSeat, TableView } from './schemas.ts';
import { type DealtTable, hostOf, isPersons, type SharedTable, versionFor } from './table.ts';
import { isPaused, wantedOf, wasCovered } from './turns.ts';

/** What a view needs from the server that sends it. */
export interface ViewContext {
  readonly now: number;
  readonly invite: string;
  readonly permalink: string;
  readonly pollMs: number;
  formatTime(time: number): string;
}

const UNDEALT = { pile: 0, discarded: 0, claim: null, ranks: [], events: [] } as const;

/** Every field is copied in by name, so that no hand, pass or hash can leak. */
export function tableView(table: SharedTable, seat: Viewer, setting: ViewContext): TableView {
  const { code, round, terms, state, deadline, rematch, seed } = table;
  const { now, invite, permalink, pollMs, formatTime } = setting;
  const { pile, discarded, claim, ranks, events } = state ? publicView(state, seat) : UNDEALT;
  const seats = table.chairs.map((_, each) => seatOf(table, each, setting));
  const common = {
    code,
    invite,
    version: versionFor(table, seat),
    round,
    ...terms,
    commitment: hexDigest(seed),
    host: hostOf(table),
    seat,
    hand: seat === null ? null : (state?.hands[seat] ?? []),
    turn: state?.turns.length ?? 0,
    turns: events.length,
    awaiting: seat === null ? null : wantedOf(table, seat),
    paused: isPaused(table),
    deadline: deadline === null ? null : formatTime(deadline),
    now: formatTime(now),
    pollMs,
    rematch,
    previous: table.previous ?? null,
    pile,
    discarded,
    claim,
    ranks,
    events,
  };
  if (!state || !isOver(state)) return { status: state ? 'playing' : 'waiting', ...common, seats };
  const standings = seats.map((report, each) => ({
    ...report,
    ...cheatStatsOf(state, each, table.covered),
  }));
  return { status: 'finished', ...common, seats: standings, seed, permalink };
}

function seatOf(table: SharedTable, seat: Seat, { formatTime }: ViewContext): TableSeat {
  const { state } = table;
  const { name, person, wasLeft = false } = at(table.chairs, seat);
  const reaction = person?.reaction;
  return {
    name,
    human: person !== null,
    cards: state?.hands[seat]?.length ?? 0,
    place: state && placeOf(state, seat),
    away: person?.isAway ?? false,
    closed: Boolean(person?.isAway && person.hasClosed),
    left: wasLeft,
    missed: person?.missed ?? 0,
    wins: winsOf(table, seat),
    reaction: reaction ? { kind: reaction.kind, at: formatTime(reaction.at) } : null,
  };
}

/** The game as its replay shows it, which must not change if somebody leaves afterwards. */
export function playedBy(table: DealtTable): ReportableGame {
  const { terms, seed, state, chairs } = table;
  return {
    level: terms.level,
    ranked: false,
    seed,
    state,
    friends: chairs.map((chair) => ({ name: chair.name, human: isPersons(chair) })),
    covered: table.covered,
    wasCovered: (seat, turn) => wasCovered(table, seat, turn),
  };
}
