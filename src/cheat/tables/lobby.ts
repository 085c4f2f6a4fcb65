import type { Seed } from '../../cards/seed.ts';
import { seededDeck } from '../../cards/shuffle.ts';
import { at, range } from '../../util/lists.ts';
import type { Credential } from '../../util/tokens.ts';
import { HUMAN, type Level, NAMES } from '../levels.ts';
import { dealTable, type Seat } from '../rules.ts';
import { isSameName } from '../score.ts';
import { Objection } from './objection.ts';
import { type Chair, changed, hostOf, type Party, seatWhere } from './table.ts';
import type { Terms } from './terms.ts';
import { carryOn } from './turns.ts';

// Gathering a party, up to the deal.

/** What the server draws for a new party. */
export interface Draw {
  readonly code: string;
  readonly seed: Seed;
}

export interface Arrival {
  readonly name: string;
  readonly credential: Credential;
}

/** A party with nobody in it yet. */
export function newParty({ code, seed }: Draw, terms: Terms): Party {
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
    table: null,
  };
}

/** Gives the first free seat. A key that has been seen keeps its own, even once the game is on. */
export function join(party: Party, { name, credential }: Arrival): Party {
  if (seatWhere(party, ({ key_hash }) => key_hash === credential.key_hash) !== null) return party;
  if (party.table) throw new Objection({ code: 'started' });
  const seat = party.chairs.findIndex(({ person }) => !person);
  if (seat < 0) throw new Objection({ code: 'full' });
  const namesake = party.chairs.find((chair) => isSameName(chair.name, name));
  if (namesake?.person) throw new Objection({ code: 'name-taken', name: namesake.name });

  const person = { credential, missed: 0, isAway: false, reaction: null };
  const chairs = party.chairs
    .map((chair) => (chair === namesake ? null : chair))
    .with(seat, { name, wins: 0, person });
  return changed(party, { chairs: fillChairs(chairs, party.terms), host: party.host ?? seat });
}

/** People keep their order, and move up to fill any gaps. */
export function changeTerms(party: Party, by: Seat, terms: Terms): Party {
  checkHost(party, by);
  if (party.table) throw new Objection({ code: 'started' });
  const people = party.chairs.filter(({ person }) => person);
  if (people.length > terms.rules.seats) {
    throw new Objection({ code: 'too-few-seats', people: people.length });
  }
  const host = people.indexOf(at(party.chairs, party.host ?? by));
  return changed(party, { terms, chairs: fillChairs(people, terms), host, deadline: null });
}

export function start(party: Party, by: Seat, now: number): Party {
  checkHost(party, by);
  return party.table ? party : deal(party, now);
}

export function deal(party: Party, now: number): Party {
  const table = dealTable(seededDeck(party.seed), party.terms.rules);
  return carryOn(changed(party, { table, deadline: null }), now);
}

export function checkHost(party: Party, seat: Seat): void {
  if (seat !== hostOf(party)) throw new Objection({ code: 'not-host' });
}

/** Seats a computer player in each empty chair, under a name that nobody there has. */
export function fillChairs(chairs: readonly (Chair | null)[], { rules, level }: Terms): Chair[] {
  const spare = computerNames(level).filter(
    (name) => !chairs.some((chair) => chair && isSameName(chair.name, name)),
  );
  return range(rules.seats).map(
    (seat) => chairs[seat] ?? { name: at(spare.splice(0, 1), 0), wins: 0, person: null },
  );
}

/** The level's own first. The others' stand by for when people have taken those. */
function computerNames(level: Level): string[] {
  const casts = [NAMES[level], ...Object.values(NAMES)];
  return [...new Set(casts.flatMap((names) => names.toSpliced(HUMAN, 1)))];
}
