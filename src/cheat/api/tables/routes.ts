import { limitGuesses } from '../../../shared/http/limits.ts';
import {
  describeOperation,
  type Operation,
  type Route,
  type RouteGroup,
} from '../../../shared/http/route.ts';
import { StorageFailure } from '../../../shared/store/failures.ts';
import { TableView } from '../../tables/schemas.ts';
import { INVITE_PATH, tableExists } from './access.ts';
import { inviteRoute } from './invite.tsx';
import {
  closedRoute,
  comeBackRoute,
  moveRoute,
  nudgeRoute,
  reactionRoute,
  rematchRoute,
  startRoute,
  stepAwayRoute,
  termsRoute,
} from './play.ts';
import { pollRoute } from './poll.ts';
import {
  ClosedRequest,
  JoinTableRequest,
  NewTableRequest,
  ReactionRequest,
  RematchRequest,
  TableMoveRequest,
  TablePollRequest,
  TermsRequest,
  VacateRequest,
} from './requests.ts';
import { joinRoute, makeRoute, vacateRoute } from './seats.ts';

const TABLE = '/api/cheat/tables/:code';
const SEATED = {
  200: ['The same seat and token, for a key that was sent before', { TableView }],
  201: ['The player’s view, with their token', { TableView }],
} as const;

function describeWithToken(id: string, summary: string): Operation {
  return {
    id,
    summary,
    token: 'required',
    replies: { 200: ['The table as it then stands', { TableView }] },
  };
}

/** Nobody can move while storage is down, so the tables' clocks start again once it is back. */
function withOutageTracking(route: Route): Route {
  return {
    ...route,
    async handler(context) {
      try {
        return await route.handler(context);
      } catch (error) {
        if (error instanceof StorageFailure) context.host.watch?.noteOutage();
        throw error;
      }
    },
  };
}

export const tableRoutes: RouteGroup = {
  product: 'cheat',
  tag: { name: 'Cheat tables', description: 'Cheat with friends.' },
  routes: [
    ...limitGuesses(tableExists, [
      {
        method: 'POST',
        path: '/api/cheat/tables',
        handler: makeRoute,
        doc: {
          id: 'makeTable',
          summary: 'Make a table for Cheat with friends, and sit at it as the host',
          fields: NewTableRequest,
          example: { name: 'Ada', seats: 5 },
          replies: SEATED,
        },
      },
      {
        method: 'GET',
        path: TABLE,
        handler: pollRoute,
        doc: {
          id: 'pollTable',
          summary: 'A table, from your seat or as an onlooker',
          fields: TablePollRequest,
          example: { after: 3, wait: 25 },
          token: 'optional',
          replies: { 200: ['The view', { TableView }], 204: ['Nothing has changed'] },
        },
      },
      {
        method: 'POST',
        path: `${TABLE}/players`,
        handler: joinRoute,
        doc: {
          id: 'joinTable',
          summary: 'Take a seat, before the deal',
          fields: JoinTableRequest,
          example: { name: 'Ben' },
          replies: SEATED,
        },
      },
      {
        method: 'DELETE',
        path: `${TABLE}/players/:seat`,
        handler: vacateRoute,
        doc: {
          ...describeWithToken('vacateSeat', 'Leave for good, or as the host remove someone'),
          fields: VacateRequest,
          example: { name: 'Ben' },
        },
      },
      {
        method: 'POST',
        path: `${TABLE}/rules`,
        handler: termsRoute,
        doc: {
          ...describeWithToken('changeRules', 'As the host, change some rules before the deal'),
          fields: TermsRequest,
          example: { level: 'hard', callSeconds: 10 },
        },
      },
      {
        method: 'POST',
        path: `${TABLE}/start`,
        handler: startRoute,
        doc: describeWithToken(
          'startTable',
          'As the host, deal. Computer players fill the empty seats',
        ),
      },
      {
        method: 'POST',
        path: `${TABLE}/moves`,
        handler: moveRoute,
        doc: {
          ...describeWithToken(
            'moveAtTable',
            'Play, call or pass, as "awaiting" asks. A repeat applies nothing',
          ),
          fields: TableMoveRequest,
          example: { turn: 1, type: 'call' },
        },
      },
      {
        method: 'POST',
        path: `${TABLE}/reactions`,
        handler: reactionRoute,
        doc: {
          ...describeWithToken('react', 'Send a reaction'),
          fields: ReactionRequest,
          example: { kind: 'laugh' },
        },
      },
      {
        method: 'POST',
        path: `${TABLE}/nudge`,
        handler: nudgeRoute,
        doc: describeWithToken(
          'nudgeHost',
          'Give a silent host a minute to answer, before the deal',
        ),
      },
      {
        method: 'POST',
        path: `${TABLE}/away`,
        handler: stepAwayRoute,
        doc: describeWithToken('stepAway', 'Let a computer cover for you'),
      },
      {
        method: 'POST',
        path: `${TABLE}/closed`,
        handler: closedRoute,
        doc: {
          id: 'closePage',
          summary: 'Be away because a page has closed',
          fields: ClosedRequest,
          example: { token: '0123456789abcdef0123456789abcdef' },
          replies: { 204: ['The seat is away'] },
        },
      },
      {
        method: 'DELETE',
        path: `${TABLE}/away`,
        handler: comeBackRoute,
        doc: describeWithToken('comeBack', 'Take your seat back, or answer a nudge'),
      },
      {
        method: 'POST',
        path: `${TABLE}/rematch`,
        handler: rematchRoute,
        doc: {
          ...describeWithToken(
            'rematch',
            'Make the next table, whose code the view gives as "rematch"',
          ),
          fields: RematchRequest,
          example: { deal: 'later' },
        },
      },
    ]).map(withOutageTracking),
    {
      method: 'GET',
      path: `${INVITE_PATH}*`,
      handler: inviteRoute,
      doc: {
        ...describeOperation(
          'invite',
          'The page at which people join, play and watch',
          'text/html',
        ),
        path: `${INVITE_PATH}{code}`,
      },
    },
  ],
};
