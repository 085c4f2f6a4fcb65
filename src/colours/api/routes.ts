import { wantsPage } from '../../shared/http/accept.ts';
import { CDN_CACHED } from '../../shared/http/headers.ts';
import { redirect } from '../../shared/http/reply.ts';
import { describeOperation, type Operation, type RouteGroup } from '../../shared/http/route.ts';
import { COLOUR_GAME } from './colour-game.ts';
import { formRoute, SLOW_IF_LONG } from './form.ts';
import { oddsRoute } from './odds.ts';
import { OddsRequest } from './odds-request.ts';
import { playRoute } from './play.ts';
import { raceRoute } from './race.ts';
import { RaceRequest } from './race-request.ts';
import { Game, Odds, Race } from './replies.ts';
import { PlayRequest } from './requests.ts';

const PLAY: Omit<Operation, 'id'> = {
  summary: 'Play the colour game',
  description:
    'Accept: text/plain gets the transcript, and Accept: text/html a 303 to the permalink.',
  fields: PlayRequest,
  example: { user: 'RBR', seed: 'hello' },
  replies: { 200: ['The game, with its permalink', { Game }] },
};

export const colourRoutes: RouteGroup = {
  ...COLOUR_GAME,
  routes: [
    {
      method: 'GET',
      path: '/api/play',
      handler: formRoute(playRoute),
      slow: SLOW_IF_LONG,
      isFrameable: true,
      doc: { id: 'playByQuery', ...PLAY },
    },
    {
      method: 'POST',
      path: '/api/play',
      handler: formRoute(playRoute),
      slow: SLOW_IF_LONG,
      isFrameable: true,
      doc: { id: 'play', ...PLAY },
    },
    {
      method: 'GET',
      path: '/api/odds',
      handler: oddsRoute,
      cache: CDN_CACHED,
      slow: { lane: 'odds' },
      doc: {
        ...describeOperation('odds', 'Exact odds of a match-up', { Odds }),
        fields: OddsRequest,
        example: { user: 'RBR', computer: 'best' },
      },
    },
    {
      method: 'GET',
      path: '/api/race',
      handler: raceRoute,
      cache: CDN_CACHED,
      slow: { lane: 'brief' },
      doc: {
        ...describeOperation('race', 'Exact odds of a race between two runs of tosses', { Race }),
        description: 'If one run contains the other, there is no race, and the reply is 400.',
        fields: RaceRequest,
        example: { user: 'HH', computer: 'TH', heads: '2/3' },
      },
    },
    {
      method: 'GET',
      // Only `/api/` comes here: without its slash it is a static page.
      path: '/api',
      handler: ({ request }) => redirect(wantsPage(request) ? '/api' : '/api/openapi.json'),
    },
  ],
};
