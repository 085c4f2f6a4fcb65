import { freshSeed } from '../../../cards/fresh.ts';
import { parseSeed } from '../../../cards/seed.ts';
import { AppError } from '../../../shared/app-error.ts';
import type { ApiResult } from '../../../shared/ui/client.ts';
import type { Day } from '../../daily.ts';
import type { Move } from '../../dealer.ts';
import { type CheatGame, makeMove, newGame, playOutGame, turnsAsked } from '../../game.ts';
import type { Level } from '../../levels.ts';
import { formatGame, parseGame, parseReplayCode, replayPathOf } from '../../link/code.ts';
import { easy, normal } from '../../players/baselines.ts';
import type { Player } from '../../players/player.ts';
import { gameView, replayOf, reportOf } from '../../reports.ts';
import type { ReviewedReplay } from '../../review/schemas.ts';
import { isOver } from '../../rules.ts';
import type { DailyDeal } from '../../schemas.ts';
import type { SoloTerms } from '../solo/links.ts';
import type { BrowserView } from '../solo/transport.ts';

// What the server does for a solo game, done in a browser's worker. It keeps nothing between calls:
// the page holds a game as its code.

/** Which game this is, and where its replay's link should point. */
export interface GameAddress {
  readonly id: string;
  readonly origin: string;
}

export const engine = {
  deal: answering(({ level, seed, ...rules }: SoloTerms, where: GameAddress) => {
    const chosen = seed?.trim() ? parseSeed(seed) : freshSeed();
    return playedOn(newGame({ level, seed: chosen, ranked: false, rules }), where);
  }),

  resume: answering((code: string, where: GameAddress) => playedOn(gameIn(code), where)),

  move: answering(async (code: string, move: Move, where: GameAddress) => {
    const game = gameIn(code);
    return playedOn(makeMove(game, move, await PLAYERS[game.level]()), where);
  }),

  dailyDeal: answering(async (day: Day): Promise<DailyDeal> => {
    const { dailyDealOf } = await import('../../par.ts');
    return dailyDealOf(day);
  }),

  replay: answering(async (code: string, origin: string): Promise<ReviewedReplay> => {
    const replay = replayOf(reportOf(parseReplayCode(code)), `${origin}/cheat/replay/${code}`);
    const { reviewGame, withReview } = await import('../../review/review.ts');
    return withReview(replay, reviewGame(replay));
  }),
};

export type Engine = typeof engine;

/** The stronger players are most of the code, so each is loaded only if it plays. */
const PLAYERS: Readonly<Record<Level, () => Player | Promise<Player>>> = {
  easy: () => easy,
  normal: () => normal,
  hard: async () => (await import('../../players/hard.ts')).hard,
  expert: async () => (await import('../../players/expert/expert.ts')).expert,
};

function gameIn(code: string): CheatGame {
  const { bots, calls = [], ...game } = parseGame(code);
  return { ...game, calls, ranked: false, step: turnsAsked(game).length };
}

/** Lets the computers play until the person is needed, and gives what the person may see. */
async function playedOn(start: CheatGame, { id, origin }: GameAddress): Promise<BrowserView> {
  const game = playOutGame(start, await PLAYERS[start.level]());
  const path = isOver(game.state) && replayPathOf(game);
  const view = gameView(game, id, path ? origin + path : '');
  return { ...view, seed: game.seed, code: formatGame(game), playedOnFrom: game.from };
}

/** Gives a refusal as the API's client would, since an error loses its class on leaving a worker. */
function answering<Args extends unknown[], T>(
  work: (...args: Args) => Promise<T>,
): (...args: Args) => Promise<ApiResult<T>> {
  return async (...args) => {
    try {
      return { ok: true, status: 200, value: await work(...args) };
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      const { message, code, status, details } = error;
      return { ok: false, problem: { message: details.pageMessage ?? message, code, status } };
    }
  };
}
