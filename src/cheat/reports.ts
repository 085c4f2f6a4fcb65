import { seededPacks } from '../cards/shuffle.ts';
import { hexDigest } from '../shared/digest.ts';
import { type CheatGame, slowerCallsIn } from './game.ts';
import { computerAt, HUMAN, YOU } from './levels.ts';
import type { LinkedGame } from './link/choices.ts';
import { isCheat, placeOf, type Seat } from './rules.ts';
import type { FinishedView, GameView, Replay, SeatReport, Standing } from './schemas.ts';
import { cheatStatsOf, rankedWin } from './score.ts';
import { awaitedMove, viewOf } from './view.ts';

export interface ReportableGame
  extends Pick<CheatGame, 'level' | 'ranked' | 'seed' | 'state' | 'from'> {
  /** The solo player's seat, or the first bot's. A game among friends has none. */
  readonly seat?: Seat;
  /** How many bots sit in a row from that seat. */
  readonly bots?: number;
  /** The steps at which the human called, if it was a solo game. */
  readonly calls?: CheatGame['calls'];
  /** The people and computer players by seat, if it was a game among friends. */
  readonly friends?: readonly Pick<SeatReport, 'name' | 'human'>[];
  /** The turns, from 0, on which a computer made a person's play. */
  readonly covered?: readonly number[];
  /** True if a computer moved for a person at a turn, counted from 0. */
  readonly wasCovered?: ((seat: Seat, turn: number) => boolean) | undefined;
}

export type EndFields = Pick<FinishedView, 'seats' | 'earnsScore' | 'slowerCalls'>;
export type SeatFields = Omit<GameView, 'status' | 'awaiting' | 'id' | 'commitment' | 'seats'>;

/** Returns what the human may know. The seed and the permalink are withheld until the end. */
export function gameView(game: CheatGame, id: string, permalink: string): GameView {
  const { seed, state, seat } = game;
  const common = { id, ...seatFields(game), commitment: hexDigest(seed) };
  const awaiting = awaitedMove(state, seat);
  if (awaiting) return { status: 'playing', awaiting, ...common, seats: seatReports(game) };
  return { status: 'finished', awaiting, ...common, ...endFields(game), seed, permalink };
}

/** The fields that every view has, apart from those that identify the game. */
export function seatFields(game: CheatGame): SeatFields {
  const { step, level, ranked, state } = game;
  const { seat, rules, hand, pile, discarded, claim, ranks, events } = viewOf(state, game.seat);
  const turns = events.length;
  return { step, seat, level, rules, ranked, turns, hand, pile, discarded, claim, ranks, events };
}

/** The fields that a finished view adds, apart from those that give away the deal. */
export function endFields(game: CheatGame): EndFields {
  const earnsScore = Boolean(rankedWin(game));
  return { seats: standings(game), earnsScore, slowerCalls: slowerCallsIn(game) };
}

export function replayOf(game: ReportableGame, permalink: string): Replay {
  const { level, ranked, seed, state, seat = HUMAN, calls, from } = game;
  const moves = state.turns.map(({ seat, rank, cards, call }, turn) => {
    const movers = call ? [seat, call.caller] : [seat];
    const covered = movers.filter((mover) => game.wasCovered?.(mover, turn));
    const move = {
      seat,
      rank,
      cards,
      cheat: isCheat({ rank, cards }),
      caller: call?.caller ?? null,
    };
    return covered.length > 0 ? { ...move, covered } : move;
  });
  const deck = seededPacks(seed, state.rules.packs);
  const seats = standings(game);
  const terms = {
    level,
    rules: state.rules,
    ranked,
    ...(game.friends && { shared: true as const }),
    ...(from !== undefined && { playedOnFrom: from }),
  };
  const solo = calls && { slowerCalls: slowerCallsIn({ state, seat, calls }) };
  return { version: 1, ...terms, seed, deck, seats, moves, ...solo, permalink };
}

export function seatReports(game: ReportableGame): SeatReport[] {
  const { state, friends } = game;
  return state.hands.map((hand, seat) => ({
    ...(friends?.[seat] ?? playerAt(game, seat)),
    cards: hand.length,
    place: placeOf(state, seat),
  }));
}

/** A bot counts as human, as it does when it plays through the API. */
function playerAt(game: ReportableGame, seat: Seat): Pick<SeatReport, 'name' | 'human'> {
  const { level, state, bots = 0, seat: first = HUMAN } = game;
  const nth = (seat - first + state.rules.seats) % state.rules.seats;
  if (nth < bots) return { name: bots > 1 ? `Bot ${nth + 1}` : 'Bot', human: true };
  return nth === 0 ? { name: YOU, human: true } : { name: computerAt(level, seat), human: false };
}

function standings(game: ReportableGame): Standing[] {
  return seatReports(game).map((report, seat) => ({
    ...report,
    ...cheatStatsOf(game.state, seat, game.covered),
  }));
}

/** Nobody can vouch for a game in a link, so it is never ranked. */
export function reportOf(game: LinkedGame): ReportableGame {
  return { ...game, ranked: false };
}
