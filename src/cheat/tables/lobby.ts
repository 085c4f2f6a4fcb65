import type { Seed } from '../../cards/seed.ts';
import { at, range } from '../../shared/lists.ts';
import type { HashedToken } from '../../shared/tokens.ts';
import { quote } from '../../shared/words.ts';
import { cheatError } from '../errors.ts';
import { HUMAN, type Level, NAMES } from '../levels.ts';
import { isSameName } from '../names.ts';
import { dealFrom, type Seat } from '../rules.ts';
import { type Chair, hostOf, type SharedTable, seatWhere, withChanges } from './table.ts';
import type { TableTerms } from './terms.ts';
import { carryOn } from './turns.ts';

// Gathering a table, up to the deal.

/** The random code and seed of a new table. */
export interface TableIdentity {
  readonly code: string;
  readonly seed: Seed;
}

export interface Arrival {
  readonly name: string;
  readonly credential: HashedToken;
}

/** A table with nobody in it yet. */
export function newTable({ code, seed }: TableIdentity, terms: TableTerms): SharedTable {
  return {
    code,
    seed,
    terms,
    round: 1,
    changes: 0,
    chairs: fillChairs([], terms),
    host: null,
    deadline: null,
    answers: [[]],
    covered: [],
    rematch: null,
    state: null,
  };
}

/** Gives the first free seat. A key that has been seen keeps its own, even once the game is on. */
export function join(table: SharedTable, { name, credential }: Arrival): SharedTable {
  if (seatWhere(table, ({ key_hash }) => key_hash === credential.key_hash) !== null) return table;
  if (table.state) throw cheatError('table-started');
  if (table.removed?.includes(credential.key_hash)) throw cheatError('removed');
  const seat = table.chairs.findIndex(({ person }) => !person);
  if (seat < 0) throw cheatError('table-full');
  const namesake = table.chairs.find((chair) => isSameName(chair.name, name));
  if (namesake?.person) {
    const message = `${quote(namesake.name)} is at this table already. Choose another name.`;
    throw cheatError('name-taken', message, { field: 'name' });
  }

  const person = { credential, missed: 0, isAway: false, reaction: null };
  const chairs = table.chairs
    .map((chair) => (chair === namesake ? null : chair))
    .with(seat, { name, wins: 0, person });
  return withChanges(table, { chairs: fillChairs(chairs, table.terms), host: table.host ?? seat });
}

/** People keep their order, and move up to fill any gaps. The computers after them keep their wins. */
export function changeTerms(table: SharedTable, by: Seat, terms: TableTerms): SharedTable {
  checkHost(table, by);
  if (table.state) throw cheatError('table-started');
  const people = table.chairs.filter(({ person }) => person);
  if (people.length > terms.rules.seats) {
    const message = `${people.length} people have come. Keep a seat for each, or remove someone.`;
    throw cheatError('too-few-seats', message, { field: 'seats' });
  }
  const host = people.indexOf(at(table.chairs, table.host ?? by));
  const computers = table.chairs.filter(({ person }) => !person);
  const kept = [...people, ...computers].slice(0, terms.rules.seats);
  // Another level has other names.
  const chairs = fillChairs(terms.level === table.terms.level ? kept : people, terms).map(
    (chair, seat) => ({ ...chair, wins: kept[seat]?.wins ?? 0 }),
  );
  return withChanges(table, { terms, chairs, host, deadline: null });
}

export function start(table: SharedTable, by: Seat, now: number): SharedTable {
  checkHost(table, by);
  return table.state ? table : deal(table, now);
}

export function deal(table: SharedTable, now: number): SharedTable {
  const state = dealFrom(table.seed, table.terms.rules);
  return carryOn(withChanges(table, { state, deadline: null }), now);
}

export function checkHost(table: SharedTable, seat: Seat): void {
  if (seat !== hostOf(table)) throw cheatError('not-host');
}

/** Seats a computer player in each empty chair, under a name that nobody there has. */
export function fillChairs(
  chairs: readonly (Chair | null)[],
  { rules, level }: TableTerms,
): Chair[] {
  const spare = computerNames(level).filter(
    (name) => !chairs.some((chair) => chair && isSameName(chair.name, name)),
  );
  return range(rules.seats).map(
    (seat) => chairs[seat] ?? { name: at(spare.splice(0, 1), 0), wins: 0, person: null },
  );
}

/** Names for computer players: this level's first, then other levels' in case people use them. */
function computerNames(level: Level): string[] {
  const casts = [NAMES[level], ...Object.values(NAMES)];
  return [...new Set(casts.flatMap((names) => names.toSpliced(HUMAN, 1)))];
}
