import { at } from '../../util/lists.ts';
import type { Seat } from '../rules.ts';
import { checkHost, fillChairs } from './lobby.ts';
import { Objection } from './objection.ts';
import { changed, firstFrom, hostOf, isPresent, type Party, withPerson } from './table.ts';
import { NUDGE_SECONDS, REACTION_GAP_MS, type Reaction } from './terms.ts';
import { carryOn } from './turns.ts';

// What people do besides play: come, go and pull faces.

/** A computer covers for them, and nobody waits. */
export function stepAway(party: Party, seat: Seat, now: number): Party {
  if (!isPresent(party, seat)) return party;
  return reseated(party, { chairs: withPerson(party, seat, { isAway: true }) }, now);
}

/** It is also how a host answers a nudge. */
export function comeBack(party: Party, seat: Seat, now: number): Party {
  const isAnswer = isNudged(party) && seat === hostOf(party);
  if (isPresent(party, seat) && !isAnswer) return party;
  const chairs = withPerson(party, seat, { isAway: false, missed: 0 });
  return reseated(party, isAnswer ? { chairs, deadline: null } : { chairs }, now);
}

/** A lobby has no clock until someone starts one. A host who lets it run out is away. */
export function nudge(party: Party, by: Seat, now: number): Party {
  if (party.table) throw new Objection({ code: 'started' });
  if (!isPresent(party, by)) throw new Objection({ code: 'away' });
  if (isNudged(party) || by === hostOf(party)) return party;
  return changed(party, { deadline: now + NUDGE_SECONDS * 1000 });
}

function isNudged({ table, deadline }: Party): boolean {
  return !table && deadline !== null;
}

/** Goes on with other people present. A nudge was for one host, so it ends with them. */
function reseated(party: Party, changes: Partial<Party>, now: number): Party {
  const after = changed(party, changes);
  const isNudgeOver = isNudged(party) && hostOf(after) !== hostOf(party);
  return carryOn(isNudgeOver ? { ...after, deadline: null } : after, now);
}

/** For good: a person leaves, or the host removes them. Once dealt, the seat keeps their name. */
export function vacate(party: Party, by: Seat, seat: Seat, now: number): Party {
  if (by !== seat) checkHost(party, by);
  const chair = party.chairs[seat];
  if (!chair?.person) throw new Objection({ code: 'empty-seat' });
  const remains = party.table && { ...chair, person: null, wasLeft: true as const };
  const chairs = fillChairs(
    party.chairs.map((it) => (it === chair ? remains : it)),
    party.terms,
  );
  const host = firstFrom(party, party.host ?? seat, (it) => at(chairs, it).person !== null) ?? null;
  return reseated(party, { chairs, host }, now);
}

export function react(party: Party, seat: Seat, kind: Reaction, now: number): Party {
  const last = at(party.chairs, seat).person?.reaction;
  if (last && now - last.at < REACTION_GAP_MS) throw new Objection({ code: 'too-soon' });
  return changed(party, { chairs: withPerson(party, seat, { reaction: { kind, at: now } }) });
}
