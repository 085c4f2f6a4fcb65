import type { Seed } from '../cards/seed.ts';
import { seededDeck } from '../cards/shuffle.ts';
import { askForCalls, type Dealer, playOn } from './dealer.ts';
import type { Level } from './levels.ts';
import { HUMAN } from './levels.ts';
import { PLAYERS } from './players/player.ts';
import { dealTable, type Play, reduce, type Table } from './rules.ts';

/** What the human can do. */
export type Move = ({ readonly type: 'play' } & Play) | { readonly type: 'call' | 'pass' };

/** A game between the human and three computer players, at a point where the human is needed. */
export interface CheatGame {
  readonly level: Level;
  readonly seed: Seed;
  /** True if the server drew the seed, so that the human could not know the deal. */
  readonly ranked: boolean;
  /** How many moves the human has made: one for each turn, until they are out. */
  readonly step: number;
  /** The steps at which the human called. The table shows only the quickest caller. */
  readonly calls: readonly number[];
  readonly table: Table;
}

export function newGame({
  level,
  seed,
  ranked,
}: Pick<CheatGame, 'level' | 'seed' | 'ranked'>): CheatGame {
  return { level, seed, ranked, step: 0, calls: [], table: dealTable(seededDeck(seed)) };
}

/** Makes the human's move, and lets the computer players answer it. */
export function makeMove(game: CheatGame, move: Move): CheatGame {
  const players = game.table.hands.map((_, seat) => (seat === HUMAN ? null : PLAYERS[game.level]));
  const dealer = { seed: game.seed, players };
  const table = playOn(dealer, applyMove(dealer, game.table, move));
  const calls = move.type === 'call' ? [...game.calls, game.step] : game.calls;
  return { ...game, step: game.step + 1, calls, table };
}

/** The move that the human made at a step, if the game has got past it. */
export function moveAt(game: CheatGame, step: number): Move | undefined {
  const turn = step < game.step ? game.table.turns[step] : undefined;
  if (!turn) return undefined;
  if (turn.seat === HUMAN) return { type: 'play', rank: turn.rank, cards: turn.cards };
  return { type: game.calls.includes(step) ? 'call' : 'pass' };
}

function applyMove(dealer: Dealer, table: Table, move: Move): Table {
  if (move.type === 'play') return reduce(table, { ...move, type: 'lay' });
  return askForCalls(dealer, table, move.type === 'call' ? [HUMAN] : []);
}
