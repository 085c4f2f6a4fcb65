import { at } from '../../util/lists.ts';
import type { Seat } from '../rules.ts';
import { checkHost, fillChairs } from './lobby.ts';
import { Objection } from './objection.ts';
import { changed, firstFrom, isPresent, type Party, withPerson } from './party.ts';
import { REACTION_GAP_MS, type Reaction } from './terms.ts';
import { carryOn } from './turns.ts';

// What people do besides play: come, go and pull faces.

/** A computer covers for them, and nobody waits. */
export function stepAway(party: Party, seat: Seat, now: number): Party {
  if (!isPresent(party, seat)) return party;
  return carryOn(changed(party, { chairs: withPerson(party, seat, { isAway: true }) }), now);
}

export function comeBack(party: Party, seat: Seat, now: number): Party {
  if (isPresent(party, seat)) return party;
  const chairs = withPerson(party, seat, { isAway: false, missed: 0 });
  return carryOn(changed(party, { chairs }), now);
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
  return carryOn(changed(party, { chairs, host }), now);
}

export function react(party: Party, seat: Seat, kind: Reaction, now: number): Party {
  const last = at(party.chairs, seat).person?.reaction;
  if (last && now - last.at < REACTION_GAP_MS) throw new Objection({ code: 'too-soon' });
  return changed(party, { chairs: withPerson(party, seat, { reaction: { kind, at: now } }) });
}
