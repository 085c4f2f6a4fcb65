import type { RequestContext } from '../../shared/http/context.ts';
import { readRequest } from '../../shared/http/entries.ts';
import { cdnCachedFor, NO_STORE } from '../../shared/http/headers.ts';
import { openStore } from '../../shared/http/open-store.ts';
import { jsonReply, type Reply } from '../../shared/http/reply.ts';
import type { Database } from '../../shared/store/database.ts';
import { cheatError } from '../errors.ts';
import type { CheatGame } from '../game.ts';
import { isStandard } from '../house-rules.ts';
import { isOver } from '../rules.ts';
import type { ScorePage, ScoreRow } from '../schemas.ts';
import { CACHED_SCORES_SECONDS, rankedWin } from '../score.ts';
import { completeScores } from '../store/format-1/on-demand.ts';
import { listScores, loadScore, type PlacedScore } from '../store/leaderboard.ts';
import { addScores } from '../store/scores.ts';
import { gameAddress, ownGame, replayLink } from './own-game.ts';
import { ScoreRequest, ScoresRequest } from './requests.ts';

export async function saveScoreRoute(context: RequestContext): Promise<Reply> {
  const address = gameAddress(context);
  const { name } = await readRequest(context, ScoreRequest);
  const store = await openStore(context);
  const game = await ownGame(context, store);
  const win = rankedWin(game);
  if (!win) throw cheatError('no-score', whyNoScore(game));

  await completeScores(store);
  const date = new Date().toISOString();
  const added = await addScores(store.db, [
    { name, level: game.level, ...win, date, address, hidden: false },
  ]);
  const score = await loadScore(store.db, address);
  if (!score) throw new Error('A score that was just saved is gone.');
  return jsonReply(toRow(context, score), { status: added > 0 ? 201 : 200 });
}

function whyNoScore({ ranked, state }: CheatGame): string {
  if (!isStandard(state.rules)) {
    return 'A game with house rules earns no score. Start one with the default rules.';
  }
  if (!ranked) {
    return 'A game with a chosen seed earns no score, nor does one that was under way in a backup that the site restored. Start a new game without a seed.';
  }
  if (!isOver(state)) return 'The game is not over. Go out first to earn a score.';
  return 'Only going out first earns a score, and you did not in this game.';
}

export async function scoresRoute(context: RequestContext): Promise<Reply> {
  const fields = await readRequest(context, ScoresRequest);
  const { sort = 'turns', level = 'normal', name = '', limit = 20, offset = 0, freshness } = fields;
  const store = await openStore(context);
  await completeScores(store);
  const { scores, total } = fields.replay
    ? await scoreOfReplay(store.db, fields.replay)
    : await listScores(store.db, { level, sort, name, limit, offset });
  const page: ScorePage = { scores: scores.map((score) => toRow(context, score)), total };
  const cache = freshness === 'recent' ? cdnCachedFor(CACHED_SCORES_SECONDS) : NO_STORE;
  return jsonReply(page, { cache });
}

/** A hidden score is answered as if it had never been saved. */
async function scoreOfReplay(db: Database, address: string): ReturnType<typeof listScores> {
  const score = await loadScore(db, address);
  const scores = score && !score.hidden ? [score] : [];
  return { scores, total: scores.length };
}

function toRow(context: RequestContext, { address, hidden: _, ...score }: PlacedScore): ScoreRow {
  return { ...score, permalink: replayLink(context, address) };
}
