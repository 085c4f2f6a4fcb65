import * as v from 'valibot';
import { Game } from '../../colours/api/replies.ts';
import { limitGuesses } from '../../shared/http/limits.ts';
import { describeOperation, type Operation, type RouteGroup } from '../../shared/http/route.ts';
import { list } from '../../shared/schemas.ts';
import { ClassSummary, Roster } from '../schemas.ts';
import { classExists } from './access.ts';
import { csvRoute } from './download.ts';
import { LESSON_ERRORS } from './errors.ts';
import { gamesRoute } from './games.ts';
import { predictionRoute, voteRoute } from './opinions.ts';
import { joinRoute, pollRoute, rosterRoute } from './pupil.ts';
import {
  GamesRequest,
  JoinRequest,
  NewClassRequest,
  PollRequest,
  PredictionRequest,
  StageRequest,
  VoteRequest,
} from './requests.ts';
import { deleteRoute, lockRoute, makeRoute, removeRoute, stageRoute } from './teacher.ts';

const ClassGames = v.strictObject({ ...ClassSummary.entries, games: list(Game) });

const CLASS = '/api/classes/:code';
const REPEAT = ['The same again, for a key that was sent before', { ClassSummary }] as const;

function describeWithToken(id: string, summary: string): Operation {
  return {
    id,
    summary,
    token: 'required',
    replies: { 200: ['The class as it then stands', { ClassSummary }] },
  };
}

export const classRoutes: RouteGroup = {
  product: 'lesson',
  tag: { name: 'Classes', description: 'A whole class plays the colour game.' },
  errors: LESSON_ERRORS,
  routes: limitGuesses(classExists, [
    {
      method: 'POST',
      path: '/api/classes',
      handler: makeRoute,
      doc: {
        id: 'makeClass',
        summary: 'Make a class',
        fields: NewClassRequest,
        example: { title: '9B' },
        replies: { 200: REPEAT, 201: ['The class, with the teacher’s token', { ClassSummary }] },
      },
    },
    {
      method: 'GET',
      path: CLASS,
      handler: pollRoute,
      doc: {
        id: 'pollClass',
        summary: 'A class and its results',
        fields: PollRequest,
        example: { after: 3 },
        token: 'optional',
        replies: { 200: ['The class', { ClassSummary }], 204: ['Nothing has changed'] },
      },
    },
    {
      method: 'DELETE',
      path: CLASS,
      handler: deleteRoute,
      doc: {
        ...describeWithToken('deleteClass', 'Delete the class'),
        replies: { 204: ['Everything of it is gone'] },
      },
    },
    {
      method: 'GET',
      path: `${CLASS}/pupils`,
      handler: rosterRoute,
      doc: { ...describeOperation('roster', 'Who has joined', { Roster }), token: 'optional' },
    },
    {
      method: 'POST',
      path: `${CLASS}/pupils`,
      handler: joinRoute,
      doc: {
        id: 'joinClass',
        summary: 'Join a class',
        fields: JoinRequest,
        example: { key: 'c0ffee-4f1d' },
        replies: { 200: REPEAT, 201: ['The pupil’s view, with their token', { ClassSummary }] },
      },
    },
    {
      method: 'DELETE',
      path: `${CLASS}/pupils/:number`,
      handler: removeRoute,
      doc: describeWithToken('removePupil', 'Remove a pupil and their games'),
    },
    {
      method: 'POST',
      path: `${CLASS}/stage`,
      handler: stageRoute,
      doc: {
        ...describeWithToken('moveStage', 'Move the lesson to a stage'),
        fields: StageRequest,
        example: { stage: 'you-first' },
      },
    },
    {
      method: 'POST',
      path: `${CLASS}/lock`,
      handler: lockRoute({ locked: true }),
      doc: describeWithToken('lockClass', 'Let nobody else join'),
    },
    {
      method: 'DELETE',
      path: `${CLASS}/lock`,
      handler: lockRoute({ locked: false }),
      doc: describeWithToken('unlockClass', 'Let pupils join again'),
    },
    {
      method: 'POST',
      path: `${CLASS}/games`,
      handler: gamesRoute,
      doc: {
        id: 'playInClass',
        summary: 'Play up to ten games as a pupil',
        fields: GamesRequest,
        example: { played: 0, user: 'RBR', count: 10 },
        token: 'required',
        replies: { 200: ['The pupil’s view, with the games', { ClassGames }] },
      },
    },
    {
      method: 'POST',
      path: `${CLASS}/vote`,
      handler: voteRoute,
      doc: {
        ...describeWithToken('voteInClass', 'Say as a pupil whether the game is fair'),
        fields: VoteRequest,
        example: { vote: 'unfair' },
      },
    },
    {
      method: 'POST',
      path: `${CLASS}/prediction`,
      handler: predictionRoute,
      doc: {
        ...describeWithToken('predictInClass', 'Predict a reply as a pupil'),
        fields: PredictionRequest,
        example: { prediction: 'RRB' },
      },
    },
    {
      method: 'GET',
      path: `${CLASS}/games.csv`,
      handler: csvRoute,
      doc: {
        ...describeWithToken('classCsv', 'Every game of the class'),
        replies: { 200: ['A row for each game', 'text/csv'] },
      },
    },
  ]),
};
