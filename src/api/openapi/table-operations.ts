import {
  JoinTableRequest,
  NewTableRequest,
  ReactionRequest,
  RematchRequest,
  TableMoveRequest,
  TablePollRequest,
  TermsRequest,
} from '../tables/requests.ts';
import type { Operation } from './operations.ts';

const TABLES = '/api/cheat/tables';
const TABLE = `${TABLES}/{code}`;
const SEATED = {
  200: ['The same seat and token, for a key that was sent before', 'TableView'],
  201: ['The player’s view, with their token', 'TableView'],
} as const;

function players(
  method: Operation['method'],
  path: string,
  id: string,
  summary: string,
): Operation {
  const replies = { 200: ['The table as it then stands', 'TableView'] } as const;
  return { method, path: TABLE + path, id, summary, token: 'required', replies };
}

export const TABLE_OPERATIONS: readonly Operation[] = [
  {
    method: 'post',
    path: TABLES,
    id: 'makeTable',
    summary: 'Make a table for Cheat with friends, and sit at it as the host',
    fields: NewTableRequest,
    replies: SEATED,
  },
  {
    method: 'get',
    path: TABLE,
    id: 'pollTable',
    summary: 'A table, from your seat or as an onlooker',
    fields: TablePollRequest,
    token: 'optional',
    replies: { 200: ['The view', 'TableView'], 204: ['Nothing has changed'] },
  },
  {
    method: 'post',
    path: `${TABLE}/players`,
    id: 'joinTable',
    summary: 'Take a seat, before the deal',
    fields: JoinTableRequest,
    replies: SEATED,
  },
  players(
    'delete',
    '/players/{seat}',
    'vacateSeat',
    'Leave for good, or as the host remove someone',
  ),
  {
    ...players('post', '/rules', 'changeRules', 'As the host, change some rules before the deal'),
    fields: TermsRequest,
  },
  players(
    'post',
    '/start',
    'startTable',
    'As the host, deal. Computer players fill the empty seats',
  ),
  {
    ...players(
      'post',
      '/moves',
      'moveAtTable',
      'Play, call or pass, as "awaiting" asks. A repeat applies nothing',
    ),
    fields: TableMoveRequest,
  },
  { ...players('post', '/reactions', 'react', 'Send a reaction'), fields: ReactionRequest },
  players('post', '/nudge', 'nudgeHost', 'Give a silent host a minute to answer, before the deal'),
  players('post', '/away', 'stepAway', 'Let a computer cover for you'),
  players('delete', '/away', 'comeBack', 'Take your seat back, or answer a nudge'),
  {
    ...players(
      'post',
      '/rematch',
      'rematch',
      'Make the next table, whose code the view gives as "rematch"',
    ),
    fields: RematchRequest,
  },
  {
    method: 'get',
    path: '/t/{code}',
    id: 'invite',
    summary: 'The page at which people join, play and watch',
    replies: { 200: ['The page', 'text/html'] },
  },
];
