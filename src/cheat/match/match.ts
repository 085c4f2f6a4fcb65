import { parseSeed, type Seed } from '../../cards/seed.ts';
import { type Stream, seededStream } from '../../cards/stream.ts';
import { hexDigest } from '../../shared/digest.ts';
import { at, range } from '../../shared/lists.ts';
import type { Move } from '../dealer.ts';
import type { Rules } from '../house-rules.ts';
import type { Level } from '../levels.ts';
import { awaitedSeat, type BotGame, botAt, makeBotMove, seatOfBot, startGame } from './bot-game.ts';
import { type BotView, botViewOf } from './bot-view.ts';
import { runInLanes } from './lanes.ts';
import { type MatchResult, Scorer } from './result.ts';

/** 96 bits, which are too many to find by trying seeds until one deals the hand in view. */
const SEED_DIGITS = 24;

export interface MatchTerms {
  readonly seed: Seed;
  readonly against: Level;
  readonly rules: Rules;
  readonly games: number;
  /** Plays this game alone, counted from 1, whatever `games` is. */
  readonly only?: number | undefined;
}

/** A point in a match. The bot counts from 0, and the game and the turn from 1. */
export interface Moment {
  readonly bot: number;
  readonly game: number;
  readonly seat: number;
  /** Null for the view that ends a game. */
  readonly turn: number | null;
}

export interface Bot {
  /** Is given each view that awaits a move, and must pass its move to `make`, which may refuse it. */
  move<T>(view: BotView, moment: Moment, make: (move: Move) => T, random: Stream): Promise<T>;
  /** Is given the last view of each game. */
  finish?(view: BotView, moment: Moment): void;
}

export interface MatchOptions {
  /** How many games may be under way at once, each from another seat. It changes no result. */
  readonly jobs?: number;
  /** Is told how many games have been played. */
  readonly onGame?: (played: number) => void;
}

/** Plays each deal from every seat in turn. */
export async function playMatch(
  bots: readonly Bot[],
  terms: MatchTerms,
  { jobs = 1, onGame }: MatchOptions = {},
): Promise<MatchResult> {
  const { only, games, rules } = terms;
  const [first, last] = only ? [only, only] : [1, games];
  const scorer = new Scorer(terms, bots.length);
  const play = async (number: number, isWanted: () => boolean): Promise<void> => {
    const played = scorer.add(number - first, await playGame(bots, terms, number, isWanted));
    onGame?.(played);
  };
  // The first deal is played a game at a time, so that a bot that cannot play at all fails once.
  const lastAlone = Math.min(last, first + rules.seats - 1);
  await runInLanes({ first, last: lastAlone, lanes: rules.seats, jobs: 1 }, play);
  await runInLanes({ first: lastAlone + 1, last, lanes: rules.seats, jobs }, play);
  return scorer.result();
}

async function playGame(
  bots: readonly Bot[],
  terms: MatchTerms,
  number: number,
  isWanted: () => boolean,
): Promise<BotGame> {
  const { against: level, rules } = terms;
  const seed = dealSeed(terms.seed, Math.ceil(number / rules.seats));
  let game = startGame({ level, seed, seat: (number - 1) % rules.seats, bots: bots.length }, rules);
  // If a bot drew the numbers that its seat's level draws, a level in the bot's seat would play one
  // game from every seat, and always get exactly a fair share.
  const streams = range(rules.seats).map((seat) => seededStream(seed, `bot-${seat}`));

  for (let seat = awaitedSeat(game); seat !== undefined; seat = awaitedSeat(game)) {
    if (!isWanted()) throw new Error('An earlier game has stopped the match.');
    const bot = botAt(game, seat) ?? 0;
    const moment = { bot, game: number, seat, turn: game.state.turns.length + 1 };
    const before = game;
    const make = (move: Move): BotGame => makeBotMove(before, move);
    game = await at(bots, bot).move(botViewOf(game, seat), moment, make, at(streams, seat));
  }
  for (const [bot, player] of bots.entries()) {
    const seat = seatOfBot(game, bot);
    player.finish?.(botViewOf(game, seat), { bot, game: number, seat, turn: null });
  }
  return game;
}

/** A hash, so that knowing one deal's seed tells nothing of the next. */
function dealSeed(matchSeed: Seed, deal: number): Seed {
  return parseSeed(hexDigest(`match:${deal}:${matchSeed}`, SEED_DIGITS));
}

/** `in game 7, from seat 2, at turn 12`. */
export function describeMoment({ game, seat, turn }: Moment): string {
  return `in game ${game}, from seat ${seat}, ${turn === null ? 'at its end' : `at turn ${turn}`}`;
}
