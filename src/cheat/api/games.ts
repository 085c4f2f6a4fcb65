import { freshSeed, freshToken, SECRET_BITS } from '../../cards/fresh.ts';
import type { AppError } from '../../shared/app-error.ts';
import type { RequestContext } from '../../shared/http/context.ts';
import { readRequest } from '../../shared/http/entries.ts';
import { countMade } from '../../shared/http/limits.ts';
import { openStore } from '../../shared/http/open-store.ts';
import { createdReply, jsonReply, type Reply } from '../../shared/http/reply.ts';
import type { Limit } from '../../shared/store/allowances.ts';
import { cheatError } from '../errors.ts';
import { type CheatGame, isHumanDone, makeMove, moveAt, newGame } from '../game.ts';
import { isStandard } from '../house-rules.ts';
import { formatMove } from '../notation.ts';
import { PLAYERS } from '../players/levels.ts';
import { gameView } from '../reports.ts';
import { isOver } from '../rules.ts';
import { addGames, addressOf, saveStep } from '../store/games.ts';
import { gameAddress, ownGame, replayLink } from './own-game.ts';
import { playOutJobs } from './play-out.ts';
import { MoveRequest, NewGameRequest, toMove, toRules } from './requests.ts';

/** Fifty games at once for each of a thousand pupils. */
export const GAME_LIMIT: Limit = { name: 'games', burst: 50_000, everyMs: 2000 };

export async function startRoute(context: RequestContext): Promise<Reply> {
  const fields = await readRequest(context, NewGameRequest);
  const { level = 'normal', seed } = fields;
  const rules = toRules(fields, level);
  const ranked = seed === undefined && isStandard(rules);
  const id = freshToken(SECRET_BITS);
  const game = newGame({ level, seed: seed ?? freshSeed(SECRET_BITS), ranked, rules });
  const store = await openStore(context);
  await countMade(context, store, GAME_LIMIT);
  await addGames(store.db, [[addressOf(id), game]]);
  const location = `${context.origin}/api/cheat/games/${id}`;
  return createdReply(viewOf(context, id, game), location);
}

export async function resumeRoute(context: RequestContext): Promise<Reply> {
  return viewReply(context, await ownGame(context, await openStore(context)));
}

export async function moveRoute(context: RequestContext): Promise<Reply> {
  const address = gameAddress(context);
  const fields = await readRequest(context, MoveRequest);
  const move = toMove(fields);
  const store = await openStore(context);
  let game = await ownGame(context, store);

  if (fields.step === game.step && !isOver(game.state)) {
    const moved = makeMove(game, move, PLAYERS[game.level]);
    const needsPlayOut = isHumanDone(moved) && !isOver(moved.state);
    const after = needsPlayOut ? await playOutJobs(context).game(moved) : moved;
    if (await saveStep(store.db, address, after)) return viewReply(context, after);
    game = await ownGame(context, store);
  }
  // Another request made this step first. If it made the same move, this is a retry and succeeds.
  const made = moveAt(game, fields.step);
  if (!made || formatMove(made) !== formatMove(move)) throw outOfStep(fields.step, game);
  return viewReply(context, game);
}

function outOfStep(step: number, latest: CheatGame): AppError {
  if (isOver(latest.state)) return cheatError('game-over', undefined, { field: 'step' });
  const detail = `This move is for step ${step}, but the game is at step ${latest.step}. Fetch the game and move from there.`;
  return cheatError('wrong-step', detail, { field: 'step' });
}

function viewOf(context: RequestContext, id: string, game: CheatGame): ReturnType<typeof gameView> {
  return gameView(game, id, replayLink(context, addressOf(id)));
}

function viewReply(context: RequestContext, game: CheatGame): Reply {
  return jsonReply(viewOf(context, context.param('id'), game));
}
