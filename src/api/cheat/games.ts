import { type CheatGame, type Move, makeMove, newGame } from '../../cheat/game.ts';
import { IllegalMove } from '../../cheat/illegal-move.ts';
import { formatMove } from '../../cheat/notation.ts';
import { gameView } from '../../cheat/reports.ts';
import { isOver } from '../../cheat/rules.ts';
import { addressOf, loadLatest, loadStep, saveStep } from '../../store/games.ts';
import { type Shelf, type Shelves, StorageFailure } from '../../store/shelf.ts';
import { BadInput } from '../../util/bad-input.ts';
import type { RequestContext } from '../http/context.ts';
import { readEntries } from '../http/entries.ts';
import { readFields } from '../http/fields.ts';
import { freshSeed, freshToken } from '../http/fresh.ts';
import { NO_STORE } from '../http/headers.ts';
import { Refusal } from '../http/refusal.tsx';
import { jsonReply } from '../http/reply.ts';
import { explainBreach, MoveRequest, NewGameRequest, toMove } from './requests.ts';
import { gameAddress, noSuchGame, replayLink } from './storage.ts';

const SECRET_BITS = 128;

export async function startRoute(context: RequestContext, { games }: Shelves): Promise<Response> {
  const { level, seed } = readFields(
    NewGameRequest,
    await readEntries(context.request, context.url),
  );
  const id = freshToken(SECRET_BITS);
  const game = newGame({
    level: level ?? 'normal',
    seed: seed ?? freshSeed(SECRET_BITS),
    ranked: seed === undefined,
  });
  if (!(await saveStep(games, addressOf(id), game))) throw new StorageFailure('The key is taken.');
  return viewReply({ ...context, id }, game, 201);
}

export async function resumeRoute(context: RequestContext, { games }: Shelves): Promise<Response> {
  return viewReply(context, await latestGame(context, games));
}

export async function moveRoute(context: RequestContext, { games }: Shelves): Promise<Response> {
  const address = gameAddress(context);
  const fields = readFields(MoveRequest, await readEntries(context.request, context.url));
  const move = toMove(fields);
  const before = await loadStep(games, address, fields.step);
  if (!before || isOver(before.table))
    throw outOfStep(fields.step, await latestGame(context, games));

  const after = tryMove(before, move);
  if (!(after instanceof BadInput) && (await saveStep(games, address, after))) {
    return viewReply(context, after);
  }

  // The move was illegal or came second. Either way, what counts first is whether the step is past.
  const accepted = (await loadStep(games, address, fields.step + 1))?.move;
  if (!accepted)
    throw after instanceof BadInput ? after : new StorageFailure('A write is under way.');
  const latest = await latestGame(context, games);
  if (formatMove(accepted) !== formatMove(move)) throw outOfStep(fields.step, latest);
  return viewReply(context, latest);
}

export async function latestGame(context: RequestContext, games: Shelf): Promise<CheatGame> {
  const game = await loadLatest(games, gameAddress(context));
  if (!game) throw noSuchGame(context.id);
  return game;
}

function tryMove(game: CheatGame, move: Move): CheatGame | BadInput {
  try {
    return makeMove(game, move);
  } catch (error) {
    if (error instanceof IllegalMove) return explainBreach(error.breach);
    throw error;
  }
}

function outOfStep(step: number, latest: CheatGame): Refusal {
  const detail = isOver(latest.table)
    ? 'The game is over, so it takes no more moves.'
    : `This move is for step ${step}, but the game is at step ${latest.step}. Fetch the game and move from there.`;
  return new Refusal(409, detail, { field: 'step' });
}

function viewReply(context: RequestContext, game: CheatGame, status = 200): Response {
  const view = gameView(game, context.id, replayLink(context, addressOf(context.id)));
  return jsonReply(view, NO_STORE, status);
}
