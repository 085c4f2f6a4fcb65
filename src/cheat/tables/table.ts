import type { Seed } from '../../cards/seed.ts';
import { at } from '../../shared/lists.ts';
import type { HashedToken } from '../../shared/tokens.ts';
import type { GameState, Seat } from '../rules.ts';
import type { Reaction, TableTerms } from './terms.ts';

// A table is a game shared among people: who sits where, the `GameState` and its clock.
// Times are in milliseconds by the server's clock, which is always passed in.

export interface Person {
  /** This key's name is stored in the database, so it cannot change. */
  readonly credential: HashedToken;
  /** How many of their plays in a row a computer has had to make. */
  readonly missed: number;
  readonly isAway: boolean;
  /** Set if they are away only because a page closed. Another may still be open. */
  readonly hasClosed?: boolean;
  readonly reaction: { readonly kind: Reaction; readonly at: number } | null;
}

export interface Chair {
  readonly name: string;
  /** Games won before this one, since the first of the rematches. */
  readonly wins: number;
  /** `null` is a computer player. */
  readonly person: Person | null;
  /** Set if a person was dealt this seat, and has left it for good. */
  readonly wasLeft?: true;
}

/** A table without its cards, which is enough to answer a poll that finds nothing new. */
export interface TableSummary {
  readonly code: string;
  readonly terms: TableTerms;
  /** From 1, counting rematches. */
  readonly round: number;
  /** Counts the changes that everyone can see, which a pass is not. */
  readonly changes: number;
  readonly chairs: readonly Chair[];
  readonly host: Seat | null;
  readonly deadline: number | null;
  /** For each turn, this one last: the people who called or passed. */
  readonly answers: readonly (readonly Seat[])[];
  /** The turns on which a computer played for a person. */
  readonly covered: readonly number[];
  readonly rematch: string | null;
  /** The code of the table that this is a rematch of. */
  readonly previous?: string;
  /** The hashes of the keys of those whom the host has removed. */
  readonly removed?: readonly string[];
  /** True while the computers have yet to finish a game that nobody present is still in. */
  readonly isPlayingOut?: boolean;
}

export interface SharedTable extends TableSummary {
  readonly seed: Seed;
  /** `null` until the deal. */
  readonly state: GameState | null;
}

export interface DealtTable extends SharedTable {
  readonly state: GameState;
}

export function isDealt(table: SharedTable): table is DealtTable {
  return table.state !== null;
}

/** Applies a change that everyone can see, and counts it so that polls notice. */
export function withChanges<P extends SharedTable>(table: P, changes: Partial<SharedTable>): P {
  return { ...table, ...changes, changes: table.changes + 1 };
}

export function withPerson(
  table: SharedTable,
  seat: Seat,
  changes: Partial<Person>,
): SharedTable['chairs'] {
  const { person, ...chair } = at(table.chairs, seat);
  return table.chairs.with(seat, { ...chair, person: person && { ...person, ...changes } });
}

/** True if a person has the seat, or was dealt it. */
export function isPersons({ person, wasLeft }: Chair): boolean {
  return wasLeft === true || person !== null;
}

export function seatWhere(
  { chairs }: TableSummary,
  fits: (it: HashedToken) => boolean,
): Seat | null {
  const seat = chairs.findIndex(({ person }) => person && fits(person.credential));
  return seat < 0 ? null : seat;
}

export function isPresent({ chairs }: TableSummary, seat: Seat): boolean {
  return chairs[seat]?.person?.isAway === false;
}

export function hasPassed({ answers }: TableSummary, seat: Seat): boolean {
  return answers.at(-1)?.includes(seat) ?? false;
}

/** The first seat that passes a test, going round the table from a given seat. */
export function firstFrom(
  { chairs }: TableSummary,
  from: Seat,
  fits: (seat: Seat) => boolean,
): Seat | undefined {
  return chairs.map((_, step) => (from + step) % chairs.length).find(fits);
}

/** While the host is away, the next person present stands in. */
export function hostOf(table: TableSummary): Seat | null {
  const { host } = table;
  return host === null ? null : (firstFrom(table, host, (seat) => isPresent(table, seat)) ?? host);
}

/** A pass raises only the passer's version, so that nobody else can tell that it was made. */
export function versionFor(table: TableSummary, seat: Seat | null): number {
  return 2 * table.changes + (seat !== null && hasPassed(table, seat) ? 1 : 0);
}
