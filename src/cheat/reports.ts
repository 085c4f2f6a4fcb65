import { seededPacks } from '../cards/shuffle.ts';
import { hexDigest } from '../shared/digest.ts';
import { at } from '../shared/lists.ts';
import { type CheatGame, slowerCallsIn } from './game.ts';
import { HUMAN, NAMES } from './levels.ts';
import { isCheat, placeOf, type Seat } from './rules.ts';
import type { GameView, Replay, SeatReport, Standing } from './schemas.ts';
import { cheatStatsOf, rankedWin } from './score.ts';
import { awaitedMove, viewOf } from './view.ts';

export interface ReportableGame extends Pick<CheatGame, 'level' | 'ranked' | 'seed' | 'state'> {
  /** The steps at which the human called, if it was a solo game. */
  readonly calls?: CheatGame['calls'];
  /** The people and computer players by seat, if it was a game among friends. */
  readonly friends?: readonly Pick<SeatReport, 'name' | 'human'>[];
  /** The turns, from 0, on which a computer made a person's play. */
  readonly covered?: readonly number[];
  /** True if a computer moved for a person at a turn, counted from 0. */
  readonly wasCovered?: ((seat: Seat, turn: number) => boolean) | undefined;
}

/** Returns what the human may know. The seed and the permalink are withheld until the end. */
export function gameView(game: CheatGame, id: string, permalink: string): GameView {
  const { step, level, ranked, seed, state } = game;
  const { seat, rules, hand, pile, discarded, claim, ranks, events } = viewOf(state, HUMAN);
  const commitment = hexDigest(seed);
  const turns = events.length;
  const terms = { id, step, seat, level, rules, ranked, commitment };
  const common = { ...terms, turns, hand, pile, discarded, claim, ranks, events };
  const awaiting = awaitedMove(state, seat);
  if (!awaiting) {
    const end = { seats: standings(game), seed, permalink, earnsScore: Boolean(rankedWin(game)) };
    const slowerCalls = slowerCallsIn(state, game.calls);
    return { status: 'finished', awaiting, ...common, ...end, slowerCalls };
  }
  return { status: 'playing', awaiting, ...common, seats: seatReports(game) };
}

export function replayOf(game: ReportableGame, permalink: string): Replay {
  const { level, ranked, seed, state } = game;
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
  };
  const solo = game.calls && { slowerCalls: slowerCallsIn(state, game.calls) };
  return { version: 1, ...terms, seed, deck, seats, moves, ...solo, permalink };
}

function seatReports({ level, state, friends }: ReportableGame): SeatReport[] {
  return state.hands.map((hand, seat) => ({
    ...(friends?.[seat] ?? { name: at(NAMES[level], seat), human: seat === HUMAN }),
    cards: hand.length,
    place: placeOf(state, seat),
  }));
}

function standings(game: ReportableGame): Standing[] {
  return seatReports(game).map((report, seat) => ({
    ...report,
    ...cheatStatsOf(game.state, seat, game.covered),
  }));
}
