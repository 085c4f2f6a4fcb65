import type { CheatGame } from '../../cheat/game.ts';
import { isOver } from '../../cheat/rules.ts';
import type { ScorePage, ScoreRow } from '../../cheat/schemas.ts';
import { compareScores, foldName, rankedWin } from '../../cheat/score.ts';
import type { StoredScore } from '../../store/records.ts';
import { listScores, saveScore } from '../../store/scores.ts';
import type { Shelves } from '../../store/shelf.ts';
import type { RequestContext } from '../http/context.ts';
import { readEntries } from '../http/entries.ts';
import { readFields } from '../http/fields.ts';
import { NO_STORE } from '../http/headers.ts';
import { Refusal } from '../http/refusal.tsx';
import { jsonReply } from '../http/reply.ts';
import { latestGame } from './games.ts';
import { ScoreRequest, ScoresRequest } from './requests.ts';
import { gameAddress, replayLink } from './storage.ts';

export async function saveScoreRoute(context: RequestContext, shelves: Shelves): Promise<Response> {
  const address = gameAddress(context);
  const { name } = readFields(ScoreRequest, await readEntries(context.request, context.url));
  const game = await latestGame(context, shelves.games);
  const win = rankedWin(game);
  if (!win) throw new Refusal(409, whyNoScore(game));

  const offered = { name, level: game.level, ...win, date: new Date().toISOString(), address };
  const { score, isNew } = await saveScore(shelves, offered);
  return jsonReply(toRow(context, score), NO_STORE, isNew ? 201 : 200);
}

function whyNoScore({ ranked, table }: CheatGame): string {
  if (!ranked) return 'A game with a chosen seed earns no score. Start one without a seed.';
  if (!isOver(table)) return 'The game is not over. Go out first to earn a score.';
  return 'Only going out first earns a score, and you did not in this game.';
}

export async function scoresRoute(context: RequestContext, { scores }: Shelves): Promise<Response> {
  const fields = readFields(ScoresRequest, await readEntries(context.request, context.url));
  const { sort = 'turns', level = 'normal', name = '', limit = 20, offset = 0 } = fields;
  const wanted = foldName(name);
  const found = (await listScores(scores, level))
    .filter((score) => wanted === '' || foldName(score.name).includes(wanted))
    .sort(compareScores(sort));
  const page: ScorePage = {
    scores: found.slice(offset, offset + limit).map((score) => toRow(context, score)),
    total: found.length,
  };
  return jsonReply(page, NO_STORE);
}

function toRow(context: RequestContext, { address, ...score }: StoredScore): ScoreRow {
  return { ...score, permalink: replayLink(context, address) };
}
