import { parseSeed } from '../src/cards/seed.ts';
import { pick, seededStream } from '../src/cards/stream.ts';
import { type CheatGame, newGame } from '../src/cheat/game.ts';
import type { Level } from '../src/cheat/levels.ts';
import { type GameState, isOver, reduce } from '../src/cheat/rules.ts';
import { viewOf } from '../src/cheat/view.ts';
import { at } from '../src/shared/lists.ts';

function layAny(state: GameState, randomBelow: (n: number) => number): GameState {
  const { seat, hand, ranks } = viewOf(state, state.seat);
  const play = { seat, rank: pick(ranks, randomBelow), cards: [pick(hand, randomBelow)] };
  return reduce(state, { type: 'lay', ...play });
}

/** Builds a legal game up to seat 1’s play at a turn, kept going by calling every short hand. */
export function gameAt(level: Level, turn: number, seed: string): CheatGame {
  const game = newGame({ level, seed: parseSeed(seed), ranked: true });
  const randomBelow = seededStream(game.seed, 'stall');
  let state = layAny(game.state, randomBelow);
  while (state.turns.length + 1 < turn || state.seat !== 1) {
    const isShort = at(state.hands, state.seat).length < 10;
    const caller = isShort ? (state.seat + 1) % state.rules.seats : null;
    state = layAny(reduce(state, { type: 'settle', caller }), randomBelow);
  }
  return { ...game, step: state.turns.length, state };
}

/** Plays a game to its end with no more calls. */
export function playedOut(game: CheatGame): CheatGame {
  const randomBelow = seededStream(game.seed, 'end');
  const settle = (state: GameState): GameState => reduce(state, { type: 'settle', caller: null });
  let state = settle(game.state);
  while (!isOver(state)) state = settle(layAny(state, randomBelow));
  return { ...game, step: state.turns.length, state };
}
