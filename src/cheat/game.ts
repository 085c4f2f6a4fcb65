import type { Seed } from '../cards/seed.ts';
import { act, type Dealer, type Move, moveOf, playOn } from './dealer.ts';
import type { Rules } from './house-rules.ts';
import { HUMAN, type Level } from './levels.ts';
import { PLAYERS } from './players/levels.ts';
import { dealFrom, type GameState, isOver, isSkip, type Turn } from './rules.ts';

/** A game of one human against computer players, paused for the human's move or finished. */
export interface CheatGame {
  readonly level: Level;
  readonly seed: Seed;
  /** True under the default rules if the deal was unknown: not a chosen seed, nor a restored game. */
  readonly ranked: boolean;
  /** How many moves the human has made. They play or answer on every turn except others' skips. */
  readonly step: number;
  /** The steps at which the human called. The state records only the quickest caller. */
  readonly calls: readonly number[];
  readonly state: GameState;
}

interface NewGameOptions extends Pick<CheatGame, 'level' | 'seed' | 'ranked'> {
  readonly rules?: Rules;
}

export function newGame({ level, seed, ranked, rules }: NewGameOptions): CheatGame {
  return { level, seed, ranked, step: 0, calls: [], state: dealFrom(seed, rules) };
}

function dealerOf({ seed, level, state }: CheatGame): Dealer {
  return { seed, players: state.hands.map((_, seat) => (seat === HUMAN ? null : PLAYERS[level])) };
}

/** True once the human has no more moves to make. */
export function isHumanDone(state: GameState): boolean {
  return isOver(state) || state.placed.includes(HUMAN);
}

/** Makes the human's move, and lets the computers answer it. That is a round at most, so it is quick. */
export function makeMove(game: CheatGame, move: Move): CheatGame {
  const dealer = dealerOf(game);
  const state = playOn(dealer, act(dealer, game.state, HUMAN, move), isHumanDone);
  const calls = move.type === 'call' ? [...game.calls, game.step] : game.calls;
  return { ...game, step: game.step + 1, calls, state };
}

/** Has the computers finish a game once the human is out, which can take a second. */
export function playOutGame(game: CheatGame): CheatGame {
  return { ...game, state: playOn(dealerOf(game), game.state) };
}

/** The turns that the human played or answered, which are one for each step. */
function turnsAsked({ turns }: GameState): Turn[] {
  return turns.filter((turn) => turn.seat === HUMAN || !isSkip(turn));
}

/** The turns, from 1, on which the human called and another seat was quicker. */
export function slowerCallsIn(state: GameState, calls: CheatGame['calls']): number[] {
  return turnsAsked(state)
    .filter((turn, step) => calls.includes(step) && turn.call?.caller !== HUMAN)
    .map((turn) => state.turns.indexOf(turn) + 1);
}

/** Returns the move that the human made at a step, or undefined if they have not made it yet. */
export function moveAt(game: CheatGame, step: number): Move | undefined {
  const turn = step < game.step ? turnsAsked(game.state)[step] : undefined;
  if (!turn) return undefined;
  if (turn.seat === HUMAN) return moveOf(turn);
  return { type: game.calls.includes(step) ? 'call' : 'pass' };
}
