import type { Seed } from '../cards/seed.ts';
import { act, type Dealer, type Move, moveOf, playOn } from './dealer.ts';
import type { Rules } from './house-rules.ts';
import { HUMAN, type Level } from './levels.ts';
import type { Player } from './players/player.ts';
import { dealFrom, type GameState, isOver, isSkip, type Seat, type Turn } from './rules.ts';

/** A game of one human against computer players, paused for the human's move or finished. */
export interface CheatGame {
  readonly level: Level;
  readonly seed: Seed;
  /** The human's seat, which is the first unless the game was played on from a replay. */
  readonly seat: Seat;
  /** Set if it was played on from a replay: how many turns came from that. */
  readonly from?: number;
  /** True under the default rules if the deal was unknown: not a chosen seed, nor a restored game. */
  readonly ranked: boolean;
  /** How many moves the human has made. */
  readonly step: number;
  /** The steps at which the human called. The state records only the quickest caller. */
  readonly calls: readonly number[];
  readonly state: GameState;
}

interface NewGameOptions extends Pick<CheatGame, 'level' | 'seed' | 'ranked'> {
  readonly rules?: Rules;
}

export function newGame({ level, seed, ranked, rules }: NewGameOptions): CheatGame {
  return { level, seed, seat: HUMAN, ranked, step: 0, calls: [], state: dealFrom(seed, rules) };
}

/** The rival is passed in, so that a browser loads only the level that it plays. */
function dealerOf({ seed, seat, state }: CheatGame, rival: Player): Dealer {
  return { seed, players: state.hands.map((_, each) => (each === seat ? null : rival)) };
}

/** True once the human has no more moves to make. */
export function isHumanDone({ state, seat }: Pick<CheatGame, 'state' | 'seat'>): boolean {
  return isOver(state) || state.placed.includes(seat);
}

/** Makes the human's move, and lets the computers answer it. That is a round at most, so it is quick. */
export function makeMove(game: CheatGame, move: Move, rival: Player): CheatGame {
  const dealer = dealerOf(game, rival);
  const isDone = (state: GameState): boolean => isHumanDone({ state, seat: game.seat });
  const state = playOn(dealer, act(dealer, game.state, game.seat, move), isDone);
  const calls = move.type === 'call' ? [...game.calls, game.step] : game.calls;
  return { ...game, step: game.step + 1, calls, state };
}

/** Has the computers play until the human is needed. Once the human is out, that can take a second. */
export function playOutGame(game: CheatGame, rival: Player): CheatGame {
  return { ...game, state: playOn(dealerOf(game, rival), game.state) };
}

/** A seat that is still in plays or answers on every turn except others' skips. */
export function isAsked(turn: Turn, seat: Seat): boolean {
  return turn.seat === seat || !isSkip(turn);
}

/** The turns that the human played or answered, which are one for each step. */
export function turnsAsked({ state: { turns }, seat }: Pick<CheatGame, 'state' | 'seat'>): Turn[] {
  const out = turns.findIndex((turn) => turn.seat === seat && turn.place) + 1;
  return turns.slice(0, out || undefined).filter((turn) => isAsked(turn, seat));
}

/** The turns, from 1, on which the human called and another seat was quicker. */
export function slowerCallsIn(game: Pick<CheatGame, 'state' | 'seat' | 'calls'>): number[] {
  return turnsAsked(game)
    .filter((turn, step) => game.calls.includes(step) && turn.call?.caller !== game.seat)
    .map((turn) => game.state.turns.indexOf(turn) + 1);
}

/** Returns the move that the human made at a step, or undefined if they have not made it yet. */
export function moveAt(game: CheatGame, step: number): Move | undefined {
  const turn = step < game.step ? turnsAsked(game)[step] : undefined;
  if (!turn) return undefined;
  if (turn.seat === game.seat) return moveOf(turn);
  return { type: game.calls.includes(step) ? 'call' : 'pass' };
}
