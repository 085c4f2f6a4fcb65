import { at } from '../../shared/lists.ts';
import { cheatError } from '../errors.ts';
import { isOver, type Seat } from '../rules.ts';
import { fillChairs, newTable, type TableIdentity } from './lobby.ts';
import type { Chair, SharedTable } from './table.ts';

/** Games won by a seat, this one included once it is over. */
export function winsOf({ chairs, state }: SharedTable, seat: Seat): number {
  const hasWon = state && isOver(state) && state.placed[0] === seat;
  return at(chairs, seat).wins + (hasWon ? 1 : 0);
}

/** The same people, not yet dealt. Each moves down a seat, so the lead passes to the left. */
export function rematchOf(table: SharedTable, by: Seat, draw: TableIdentity): SharedTable {
  const { state, chairs, terms, host, round } = table;
  if (!state || !isOver(state)) throw cheatError('game-not-over');
  const carried = chairs.map(({ name, person, wasLeft }, seat): Chair | null => {
    if (wasLeft) return null;
    const isAway = seat !== by && person?.isAway === true;
    const fresh = {
      missed: 0,
      reaction: null,
      isAway,
      hasClosed: isAway && person.hasClosed === true,
    };
    return { name, wins: winsOf(table, seat), person: person && { ...person, ...fresh } };
  });
  return {
    ...newTable(draw, terms),
    round: round + 1,
    previous: table.code,
    chairs: fillChairs([...carried.slice(1), ...carried.slice(0, 1)], terms),
    host: ((host ?? by) + chairs.length - 1) % chairs.length,
  };
}
