import {
  GamesRequest,
  JoinRequest,
  NewClassRequest,
  PollRequest,
  StageRequest,
} from '../classes/requests.ts';
import type { Operation } from './operations.ts';

const CLASS = '/api/classes/{code}';
const AS_IT_STANDS = { 200: ['The class as it then stands', 'ClassSummary'] } as const;
const REPEAT = ['The same again, for a key that was sent before', 'ClassSummary'] as const;

function teachers(
  method: Operation['method'],
  path: string,
  id: string,
  summary: string,
): Operation {
  return { method, path: CLASS + path, id, summary, token: 'required', replies: AS_IT_STANDS };
}

export const CLASS_OPERATIONS: readonly Operation[] = [
  {
    method: 'post',
    path: '/api/classes',
    id: 'makeClass',
    summary: 'Make a class',
    fields: NewClassRequest,
    replies: { 200: REPEAT, 201: ['The class, with the teacher’s token', 'ClassSummary'] },
  },
  {
    method: 'get',
    path: CLASS,
    id: 'pollClass',
    summary: 'A class and its results',
    fields: PollRequest,
    token: 'optional',
    replies: { 200: ['The class', 'ClassSummary'], 204: ['Nothing has changed'] },
  },
  {
    method: 'post',
    path: `${CLASS}/pupils`,
    id: 'joinClass',
    summary: 'Join a class',
    fields: JoinRequest,
    replies: { 200: REPEAT, 201: ['The pupil’s view, with their token', 'ClassSummary'] },
  },
  {
    method: 'get',
    path: `${CLASS}/pupils`,
    id: 'roster',
    summary: 'Who has joined',
    replies: { 200: ['The pupils', 'Roster'] },
  },
  {
    method: 'post',
    path: `${CLASS}/games`,
    id: 'playInClass',
    summary: 'Play up to ten games as a pupil',
    fields: GamesRequest,
    token: 'required',
    replies: { 200: ['The pupil’s view, with the games', 'ClassGames'] },
  },
  {
    ...teachers('post', '/stage', 'moveStage', 'Move the lesson to a stage'),
    fields: StageRequest,
  },
  teachers('post', '/lock', 'lockClass', 'Let nobody else join'),
  teachers('delete', '/lock', 'unlockClass', 'Let pupils join again'),
  teachers('delete', '/pupils/{number}', 'removePupil', 'Remove a pupil and their games'),
  {
    ...teachers('get', '/games.csv', 'classCsv', 'Every game of the class'),
    replies: { 200: ['A row for each game', 'text/csv'] },
  },
  {
    ...teachers('delete', '', 'deleteClass', 'Delete the class'),
    replies: { 204: ['Everything of it is gone'] },
  },
];
