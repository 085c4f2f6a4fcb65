import { at } from '../shared/lists.ts';
import type { GameState, Seat } from './rules.ts';
import type { SeenTurn } from './schemas.ts';
import { publicView } from './view.ts';

/** Returns the latest settled turn as a seat saw it, without building a view of every turn. */
export function lastSeenTurn(state: GameState, seat: Seat): SeenTurn {
  const latest = { ...state, turns: state.turns.slice(-1), open: null, pile: [], hands: [] };
  return at(publicView(latest, seat).events, 0);
}
