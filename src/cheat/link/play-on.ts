import { parseSeed } from '../../cards/seed.ts';
import { at } from '../../shared/lists.ts';
import { moveOf, takeTurn } from '../dealer.ts';
import type { GameState, Seat } from '../rules.ts';
import type { Replay } from '../schemas.ts';
import { formatGame } from './code.ts';

/** The state from which a turn, counted from 1, is played again. Turn 0 is the deal. */
export function stateBefore(states: readonly GameState[], turn: number): GameState {
  return at(states, Math.max(0, turn - 1));
}

/**
 * Gives the code of a game that stands where a seat had to decide on a turn of a replay: before its
 * own play, or with another's play laid and not yet called.
 */
export function playOnFrom(
  { level, seed, moves }: Replay,
  states: readonly GameState[],
  turn: number,
  seat: Seat,
): string {
  const before = stateBefore(states, turn);
  const move = moves[turn - 1];
  const state = move && move.seat !== seat ? takeTurn(before, move.seat, moveOf(move)) : before;
  return formatGame({ level, seed: parseSeed(seed), state, seat, from: before.turns.length });
}
