import { at } from '../../util/lists.ts';
import { isOver, type Seat } from '../rules.ts';
import { type Draw, fillChairs, newParty } from './lobby.ts';
import { Objection } from './objection.ts';
import type { Chair, Party } from './table.ts';

/** Games won by a seat, this one included once it is over. */
export function winsOf({ chairs, table }: Party, seat: Seat): number {
  const hasWon = table && isOver(table) && table.placed[0] === seat;
  return at(chairs, seat).wins + (hasWon ? 1 : 0);
}

/** The same people, not yet dealt. Each moves down a seat, so the lead passes to the left. */
export function rematchOf(party: Party, by: Seat, draw: Draw): Party {
  const { table, chairs, terms, host, round } = party;
  if (!table || !isOver(table)) throw new Objection({ code: 'not-over' });
  const carried = chairs.map(({ name, person, wasLeft }, seat): Chair | null => {
    if (wasLeft) return null;
    const fresh = { missed: 0, reaction: null, isAway: seat !== by && person?.isAway === true };
    return { name, wins: winsOf(party, seat), person: person && { ...person, ...fresh } };
  });
  return {
    ...newParty(draw, terms),
    round: round + 1,
    chairs: fillChairs([...carried.slice(1), ...carried.slice(0, 1)], terms),
    host: ((host ?? by) + chairs.length - 1) % chairs.length,
  };
}
