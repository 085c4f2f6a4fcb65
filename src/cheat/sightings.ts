import { at } from '../util/lists.ts';
import type { Seat, Table } from './rules.ts';
import type { SeenTurn } from './schemas.ts';
import { tableView } from './view.ts';

/** The latest settled turn as a seat saw it, in a time that does not grow with the game. */
export function lastSeen(table: Table, seat: Seat): SeenTurn {
  const latest = { ...table, turns: table.turns.slice(-1), open: null, pile: [], hands: [] };
  return at(tableView(latest, seat).events, 0);
}
