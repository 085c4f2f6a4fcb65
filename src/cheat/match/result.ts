import type { Seed } from '../../cards/seed.ts';
import { at, range } from '../../shared/lists.ts';
import type { Rules } from '../house-rules.ts';
import type { Level } from '../levels.ts';
import { replayPathOf } from '../link/code.ts';
import { isCheat, isSkip, type Place, placeOf, type Seat, type Turn } from '../rules.ts';
import { type BotGame, seatOfBot } from './bot-game.ts';
import { type DealScore, shareInterval } from './interval.ts';

// docs/bots.md describes each field.

export interface GameRow {
  readonly seed: string;
  readonly seat: Seat;
  readonly place: Place | null;
  readonly turns: number;
  readonly cards: number;
  /** Every bot's place, if there are several. */
  readonly places?: (Place | null)[];
  readonly permalink: string | null;
}

interface Share {
  readonly share: number;
  readonly interval: [low: number, high: number];
}

type Habits = Record<'plays' | 'bluffs' | 'bluffsCaught' | 'calls' | 'callsRight', number>;
export type BotResult = Share & Readonly<Habits>;

interface Terms {
  readonly seed: Seed;
  readonly against: Level;
  readonly rules: Rules;
}

export interface MatchResult extends Terms, Share {
  readonly bots: BotResult[];
  readonly games: GameRow[];
}

/** Keeps a row for each game and a few counts for each bot, so that no game need be kept. */
export class Scorer {
  readonly #terms: Terms;
  readonly #habits: readonly Habits[];
  readonly #rows: GameRow[] = [];
  #played = 0;

  constructor({ seed, against, rules }: Terms, bots: number) {
    this.#terms = { seed, against, rules };
    const none = { plays: 0, bluffs: 0, bluffsCaught: 0, calls: 0, callsRight: 0 };
    this.#habits = range(bots).map(() => ({ ...none }));
  }

  /** Games may come out of order. It returns how many have come. */
  add(index: number, game: BotGame): number {
    for (const [bot, habits] of this.#habits.entries()) {
      for (const turn of game.state.turns) countTurn(habits, turn, seatOfBot(game, bot));
    }
    // A copy's link is one string, and not the pieces that it was joined from, which take more room.
    this.#rows[index] = structuredClone(rowOf(game));
    return ++this.#played;
  }

  result(): MatchResult {
    const games = this.#rows;
    const { seats } = this.#terms.rules;
    const bots = this.#habits.map((habits, bot) => ({ ...shareOf(games, bot, seats), ...habits }));
    const { share, interval } = at(bots, 0);
    return { ...this.#terms, share, interval, bots, games };
  }
}

function rowOf(game: BotGame): GameRow {
  const { seed, seat, state, bots } = game;
  const places = range(bots).map((bot) => placeOf(state, seatOfBot(game, bot)));
  return {
    seed,
    seat,
    place: placeOf(state, seat),
    turns: state.turns.length,
    cards: at(state.hands, seat).length,
    permalink: replayPathOf(game),
    ...(bots > 1 && { places }),
  };
}

/** A call counts only if it was the quickest, as the others turn no cards up. */
function countTurn(habits: Habits, turn: Turn, seat: Seat): void {
  if (turn.seat === seat && !isSkip(turn)) {
    habits.plays++;
    habits.bluffs += Number(isCheat(turn));
    habits.bluffsCaught += Number(turn.call?.taker === seat);
  } else if (turn.call?.caller === seat) {
    habits.calls++;
    habits.callsRight += Number(turn.call.taker !== seat);
  }
}

function shareOf(rows: readonly GameRow[], bot: number, seats: number): Share {
  const isWin = ({ place, places = [place] }: GameRow): boolean => places[bot] === 1;
  const deals = range(Math.ceil(rows.length / seats)).map((deal): DealScore => {
    const games = rows.slice(deal * seats, (deal + 1) * seats);
    return { games: games.length, wins: games.filter(isWin).length };
  });
  return { share: rows.filter(isWin).length / rows.length, interval: shareInterval(deals) };
}
