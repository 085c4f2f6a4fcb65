import { CDN_CACHED_LINK } from '../../shared/http/headers.ts';
import { describeOperation, type RouteGroup } from '../../shared/http/route.ts';
import { CHEAT_ERRORS } from '../errors.ts';
import { ReviewedReplay as CheatReplay } from '../review/schemas.ts';
import { GameView as CheatView, DailyDeal, ScorePage, ScoreRow, SeenTurn } from '../schemas.ts';
import { DailyRequest, dailyRoute } from './daily.ts';
import { moveRoute, resumeRoute, startRoute } from './games.ts';
import { replayRoute } from './replay.ts';
import { MoveRequest, NewGameRequest, ScoreRequest, ScoresRequest } from './requests.ts';
import { saveScoreRoute, scoresRoute } from './scores.ts';

const REPLAY = '/cheat/replay/{address}';

export const cheatRoutes: RouteGroup = {
  product: 'cheat',
  tag: { name: 'Cheat', description: 'Solo games, replays and high scores.' },
  errors: CHEAT_ERRORS,
  schemas: { CheatEvent: SeenTurn },
  routes: [
    {
      method: 'POST',
      path: '/api/cheat/games',
      handler: startRoute,
      doc: {
        id: 'startCheat',
        summary: 'Start a game of Cheat',
        fields: NewGameRequest,
        example: { level: 'easy', seed: 'hello' },
        replies: { 201: ['The new game', { CheatView }] },
      },
    },
    {
      method: 'GET',
      path: '/api/cheat/games/:id',
      handler: resumeRoute,
      doc: describeOperation('resumeCheat', 'A saved game of Cheat', { CheatView }),
    },
    {
      method: 'POST',
      path: '/api/cheat/games/:id/moves',
      handler: moveRoute,
      doc: {
        id: 'move',
        summary: 'Play, skip, call or pass',
        fields: MoveRequest,
        example: { step: 0, type: 'play', rank: '3', cards: ['3H'] },
        replies: { 200: ['The game, once you are needed again or it is over', { CheatView }] },
      },
    },
    {
      method: 'POST',
      path: '/api/cheat/games/:id/score',
      handler: saveScoreRoute,
      doc: {
        id: 'saveScore',
        summary: 'Save the score of a ranked win',
        fields: ScoreRequest,
        example: { name: 'Ada' },
        replies: {
          200: ['The row saved before', { ScoreRow }],
          201: ['The new row', { ScoreRow }],
        },
      },
    },
    {
      method: 'GET',
      path: '/api/cheat/scores',
      handler: scoresRoute,
      doc: {
        ...describeOperation('scores', 'High scores', { ScorePage }),
        fields: ScoresRequest,
        example: { level: 'hard', limit: 10 },
      },
    },
    {
      method: 'GET',
      path: '/api/cheat/daily',
      handler: dailyRoute,
      slow: { lane: 'brief' },
      doc: {
        ...describeOperation('dailyDeal', 'A day’s deal, and its par', { DailyDeal }),
        fields: DailyRequest,
        example: { date: '2026-01-31' },
      },
    },
    {
      method: 'GET',
      path: '/cheat/replay/*',
      handler: replayRoute,
      cache: CDN_CACHED_LINK,
      doc: [
        {
          ...describeOperation('replay', 'A finished game of Cheat', { CheatReplay }),
          description: 'Without Accept it gives the page.',
          needsAccept: true,
          path: REPLAY,
        },
        {
          ...describeOperation('replayJson', 'Every move of a finished game', { CheatReplay }),
          path: `${REPLAY}.json`,
        },
        {
          ...describeOperation('replayPicture', 'A finished game’s 1200×630 preview', 'image/png'),
          path: `${REPLAY}.png`,
        },
      ],
    },
  ],
};
