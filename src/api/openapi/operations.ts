import { MoveRequest, NewGameRequest, ScoreRequest, ScoresRequest } from '../cheat/requests.ts';
import { CheckRequest, OddsRequest, PlayRequest } from '../colours/requests.ts';
import type { RequestSchema } from '../http/fields.ts';
import { CLASS_OPERATIONS } from './class-operations.ts';
import type { REPLIES } from './replies.ts';
import { TABLE_OPERATIONS } from './table-operations.ts';

/** A JSON reply of a named shape, or another media type. */
export type Content = keyof typeof REPLIES | `${string}/${string}`;

export interface Operation {
  readonly method: 'get' | 'post' | 'delete';
  readonly path: string;
  readonly id: string;
  readonly summary: string;
  readonly fields?: RequestSchema;
  /** Whether it takes a bearer token. */
  readonly token?: 'required' | 'optional';
  /** By status: what it means, then the forms that it comes in. */
  readonly replies: Readonly<Record<number, readonly [string, ...Content[]]>>;
}

const PERMALINK = '/g/1/{sequences}/{scoring}/{deal}/{check}';

const playing = {
  path: '/api/play',
  summary: 'Play the colour game',
  fields: PlayRequest,
  replies: {
    200: ['The game, or its transcript', 'Game', 'text/plain'],
    303: ['A browser is sent to the permalink'],
  },
} as const;

function reading(path: string, id: string, summary: string, ...forms: Content[]): Operation {
  return { method: 'get', path, id, summary, replies: { 200: [summary, ...forms] } };
}

export const OPERATIONS: readonly Operation[] = [
  { ...playing, method: 'post', id: 'play' },
  { ...playing, method: 'get', id: 'playByQuery' },
  { ...reading('/api/odds', 'odds', 'Exact odds of a match-up', 'Odds'), fields: OddsRequest },
  {
    method: 'post',
    path: '/api/check',
    id: 'check',
    summary: 'Mark a program’s output for the colour game',
    fields: CheckRequest,
    replies: { 200: ['Right or wrong, and why', 'Marking', 'text/html'] },
  },
  reading(PERMALINK, 'game', 'A colour game', 'text/html', 'Game', 'text/plain'),
  reading(`${PERMALINK}.json`, 'gameJson', 'A colour game as JSON', 'Game'),
  reading(`${PERMALINK}.txt`, 'gameTranscript', 'A colour game’s transcript', 'text/plain'),
  reading(`${PERMALINK}.png`, 'gamePicture', 'A colour game’s 1200×630 preview', 'image/png'),
  {
    method: 'post',
    path: '/api/cheat/games',
    id: 'startCheat',
    summary: 'Start a game of Cheat',
    fields: NewGameRequest,
    replies: { 201: ['The new game', 'CheatView'] },
  },
  reading('/api/cheat/games/{id}', 'resumeCheat', 'A saved game of Cheat', 'CheatView'),
  {
    method: 'post',
    path: '/api/cheat/games/{id}/moves',
    id: 'move',
    summary: 'Play, call or pass',
    fields: MoveRequest,
    replies: { 200: ['The game, once you are needed again or it is over', 'CheatView'] },
  },
  {
    method: 'post',
    path: '/api/cheat/games/{id}/score',
    id: 'saveScore',
    summary: 'Save the score of a ranked win',
    fields: ScoreRequest,
    replies: { 200: ['The row saved before', 'ScoreRow'], 201: ['The new row', 'ScoreRow'] },
  },
  { ...reading('/api/cheat/scores', 'scores', 'High scores', 'ScorePage'), fields: ScoresRequest },
  reading(
    '/cheat/replay/{address}',
    'replay',
    'A finished game of Cheat',
    'text/html',
    'CheatReplay',
  ),
  reading(
    '/cheat/replay/{address}.json',
    'replayJson',
    'Every move of a finished game',
    'CheatReplay',
  ),
  reading(
    '/cheat/replay/{address}.png',
    'replayPicture',
    'A finished game’s 1200×630 preview',
    'image/png',
  ),
  ...TABLE_OPERATIONS,
  ...CLASS_OPERATIONS,
  reading('/api/openapi.json', 'openapi', 'This document', 'application/json'),
];
