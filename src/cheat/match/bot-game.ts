import type { Seed } from '../../cards/seed.ts';
import { at, range } from '../../shared/lists.ts';
import { askForCalls, type Dealer, isTurnMove, type Move, playOn, takeTurn } from '../dealer.ts';
import { illegalMove } from '../errors.ts';
import { turnsAsked } from '../game.ts';
import type { Rules } from '../house-rules.ts';
import type { Level } from '../levels.ts';
import type { LinkedGame } from '../link/choices.ts';
import { PLAYERS } from '../players/levels.ts';
import { dealFrom, type GameState, isOver, mayCall, openPlay, type Seat } from '../rules.ts';

/** Who plays a game: bots in a row from one seat, and a level in every other. */
export interface Seating {
  readonly level: Level;
  readonly seed: Seed;
  /** The first bot's seat. */
  readonly seat: Seat;
  readonly bots: number;
}

/** A game that is paused for a bot's move, or finished. */
export interface BotGame extends Seating {
  readonly state: GameState;
  /** By seat, how many moves its bot has made and the steps at which it called. */
  readonly progress: readonly { readonly step: number; readonly calls: readonly number[] }[];
  /** The bots' answers to the open play. It is settled only once they are all in. */
  readonly answers: readonly { readonly seat: Seat; readonly isCall: boolean }[];
}

export function startGame(seating: Seating, rules: Rules): BotGame {
  const progress = range(rules.seats).map(() => ({ step: 0, calls: [] }));
  const game = { ...seating, state: dealFrom(seating.seed, rules), progress, answers: [] };
  return playLevels(game, game.state);
}

/** A link records no bot's slower calls, so those are lost. */
export function finishedGame(linked: LinkedGame): BotGame {
  const { level, seed, seat: first, bots = 1, state, calls = [] } = linked;
  const progress = state.hands.map((_, seat) => ({
    step: turnsAsked({ state, seat }).length,
    calls: seat === first ? calls : [],
  }));
  return { level, seed, seat: first, bots, state, progress, answers: [] };
}

/** Which bot sits in a seat, from 0, or undefined if the level does. */
export function botAt({ seat: first, bots, state }: BotGame, seat: Seat): number | undefined {
  const bot = (seat - first + state.rules.seats) % state.rules.seats;
  return bot < bots ? bot : undefined;
}

export function seatOfBot({ seat, state }: BotGame, bot: number): Seat {
  return (seat + bot) % state.rules.seats;
}

/** The seat whose bot must move next, or undefined once the game is over. */
export function awaitedSeat(game: BotGame): Seat | undefined {
  const { state, answers } = game;
  if (isOver(state)) return undefined;
  if (!state.open) return state.seat;
  return mayCall(state).find(
    (seat) => botAt(game, seat) !== undefined && !answers.some((it) => it.seat === seat),
  );
}

/** Makes the awaited bot's move, and plays on until a bot is needed again. */
export function makeBotMove(before: BotGame, move: Move): BotGame {
  const seat = awaitedSeat(before);
  if (seat === undefined) throw illegalMove('The game is over.');
  const { state } = before;
  const isCall = move.type === 'call';
  const { step, calls } = at(before.progress, seat);
  const own = { step: step + 1, calls: isCall ? [...calls, step] : calls };
  const game = { ...before, progress: before.progress.with(seat, own) };
  if (isTurnMove(move)) return playLevels(game, takeTurn(state, seat, move));

  openPlay(state);
  const answered = { ...game, answers: [...game.answers, { seat, isCall }] };
  if (awaitedSeat(answered) !== undefined) return answered;
  const calling = answered.answers.filter((it) => it.isCall).map((it) => it.seat);
  return playLevels(game, askForCalls(dealerOf(game), state, calling));
}

function playLevels(game: BotGame, state: GameState): BotGame {
  return { ...game, answers: [], state: playOn(dealerOf(game), state) };
}

function dealerOf(game: BotGame): Dealer {
  const rival = PLAYERS[game.level];
  const players = game.progress.map((_, seat) => (botAt(game, seat) === undefined ? rival : null));
  return { seed: game.seed, players };
}
