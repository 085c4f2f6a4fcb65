import type { Seed } from '../../cards/seed.ts';
import { at } from '../../util/lists.ts';
import type { Credential } from '../../util/tokens.ts';
import type { Seat, Table } from '../rules.ts';
import type { Reaction, Terms } from './terms.ts';

// A party is what the API calls a table: friends, their game and its clock. Here `Table` is the cards.
// Times are in milliseconds by the server's clock, which is always passed in.

export interface Person {
  readonly credential: Credential;
  /** How many of their plays in a row a computer has had to make. */
  readonly missed: number;
  readonly isAway: boolean;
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

/** A party without its cards, which is enough to answer a poll that finds nothing new. */
export interface Company {
  readonly code: string;
  readonly terms: Terms;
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
}

export interface Party extends Company {
  readonly seed: Seed;
  /** `null` until the deal. */
  readonly table: Table | null;
}

export interface Dealt extends Party {
  readonly table: Table;
}

export function isDealt(party: Party): party is Dealt {
  return party.table !== null;
}

/** Every change that all can see goes through here, which is how a poll knows of it. */
export function changed<P extends Party>(party: P, changes: Partial<Party>): P {
  return { ...party, ...changes, changes: party.changes + 1 };
}

export function withPerson(party: Party, seat: Seat, changes: Partial<Person>): Party['chairs'] {
  const { person, ...chair } = at(party.chairs, seat);
  return party.chairs.with(seat, { ...chair, person: person && { ...person, ...changes } });
}

/** True if a person has the seat, or was dealt it. */
export function isPersons({ person, wasLeft }: Chair): boolean {
  return wasLeft === true || person !== null;
}

export function seatWhere({ chairs }: Company, fits: (it: Credential) => boolean): Seat | null {
  const seat = chairs.findIndex(({ person }) => person && fits(person.credential));
  return seat < 0 ? null : seat;
}

export function isPresent({ chairs }: Company, seat: Seat): boolean {
  return chairs[seat]?.person?.isAway === false;
}

export function hasPassed({ answers }: Company, seat: Seat): boolean {
  return answers.at(-1)?.includes(seat) ?? false;
}

/** The first seat that fits, going round from one. */
export function firstFrom(
  { chairs }: Company,
  from: Seat,
  fits: (seat: Seat) => boolean,
): Seat | undefined {
  return chairs.map((_, step) => (from + step) % chairs.length).find(fits);
}

/** While the host is away, the next person present stands in. */
export function hostOf(party: Company): Seat | null {
  const { host } = party;
  return host === null ? null : (firstFrom(party, host, (seat) => isPresent(party, seat)) ?? host);
}

/** A pass moves on only the passer's version, so that nobody else can tell that it was made. */
export function versionFor(party: Company, seat: Seat | null): number {
  return 2 * party.changes + (seat !== null && hasPassed(party, seat) ? 1 : 0);
}
