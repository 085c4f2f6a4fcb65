import { at } from '../../shared/lists.ts';
import { cheatError } from '../errors.ts';
import { isSameName } from '../names.ts';
import type { Seat } from '../rules.ts';
import { checkHost, fillChairs } from './lobby.ts';
import {
  firstFrom,
  hostOf,
  isPersons,
  isPresent,
  type SharedTable,
  withChanges,
  withPerson,
} from './table.ts';
import { NUDGE_SECONDS, REACTION_GAP_MS, type Reaction } from './terms.ts';
import { carryOn, checkPresent } from './turns.ts';

// The actions at a table that are not moves: going away, coming back, leaving, nudging and
// reacting.

/** Marks a person as away: a computer covers for them, and nobody waits. */
export function stepAway(
  table: SharedTable,
  seat: Seat,
  now: number,
  hasClosed = false,
): SharedTable {
  if (!isPresent(table, seat)) return table;
  return changePresence(
    table,
    { chairs: withPerson(table, seat, { isAway: true, hasClosed }) },
    now,
  );
}

/** Marks a person as present again. It is also how a host answers a nudge. */
export function comeBack(table: SharedTable, seat: Seat, now: number): SharedTable {
  const isAnswer = isNudged(table) && seat === hostOf(table);
  if (isPresent(table, seat) && !isAnswer) return table;
  const chairs = withPerson(table, seat, { isAway: false, hasClosed: false, missed: 0 });
  return changePresence(table, isAnswer ? { chairs, deadline: null } : { chairs }, now);
}

/** A lobby has no clock until someone starts one. A host who lets it run out is away. */
export function nudge(table: SharedTable, by: Seat, now: number): SharedTable {
  if (table.state) throw cheatError('table-started');
  checkPresent(table, by);
  if (isNudged(table) || by === hostOf(table)) return table;
  return withChanges(table, { deadline: now + NUDGE_SECONDS * 1000 });
}

function isNudged({ state, deadline }: SharedTable): boolean {
  return !state && deadline !== null;
}

/** Applies a change to who is present, and plays on. A nudge's clock stops if the host changes. */
function changePresence(
  table: SharedTable,
  changes: Partial<SharedTable>,
  now: number,
): SharedTable {
  const after = withChanges(table, changes);
  const isNudgeOver = isNudged(table) && hostOf(after) !== hostOf(table);
  return carryOn(isNudgeOver ? { ...after, deadline: null } : after, now);
}

/** A seat, and the name of the person meant, since somebody else may have sat down there. */
interface SeatToVacate {
  readonly seat: Seat;
  readonly name?: string | undefined;
}

/** Empties a seat for good: its person leaves, or the host removes them. After the deal it keeps their name. */
export function vacate(
  table: SharedTable,
  by: Seat,
  { seat, name }: SeatToVacate,
  now: number,
): SharedTable {
  if (by !== seat) checkHost(table, by);
  const chair = table.chairs[seat];
  if (!chair?.person || !isSameName(chair.name, name ?? chair.name)) throw cheatError('empty-seat');
  const removed = [...(table.removed ?? []), chair.person.credential.key_hash];
  const remains = table.state && { ...chair, person: null, wasLeft: true as const };
  const chairs = fillChairs(
    table.chairs.map((it) => (it === chair ? remains : it)),
    table.terms,
  );
  const host = firstFrom(table, table.host ?? seat, (it) => at(chairs, it).person !== null) ?? null;
  return changePresence(table, { chairs, host, ...(by !== seat && { removed }) }, now);
}

/** Replaces people's names, for `same-deal forget`. Those who left are renamed too. */
export function withoutNames(table: SharedTable): SharedTable {
  const chairs = table.chairs.map((chair, seat) =>
    isPersons(chair) ? { ...chair, name: `Player ${seat + 1}` } : chair,
  );
  return withChanges(table, { chairs });
}

export function react(table: SharedTable, seat: Seat, kind: Reaction, now: number): SharedTable {
  const last = at(table.chairs, seat).person?.reaction;
  if (last && now - last.at < REACTION_GAP_MS) {
    throw cheatError('too-many-reactions', undefined, { headers: { 'retry-after': '1' } });
  }
  return withChanges(table, { chairs: withPerson(table, seat, { reaction: { kind, at: now } }) });
}
