import { at } from '../shared/lists.ts';
import type { GameState, Seat } from './rules.ts';
import type { SeenTurn } from './schemas.ts';
import { publicView } from './view.ts';

/** The latest settled turn as a seat saw it, in a time that does not grow with the game. */
export function lastSeen(state: GameState, seat: Seat): SeenTurn {
  const latest = { ...state, turns: state.turns.slice(-1), open: null, pile: [], hands: [] };
  return at(publicView(latest, seat).events, 0);
}
