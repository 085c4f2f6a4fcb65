import { cheatRoutes } from '../../cheat/api/routes.ts';
import { tableRoutes } from '../../cheat/api/tables/routes.ts';
import { pageRoutes } from '../../colours/api/pages/routes.ts';
import { previewRoutes } from '../../colours/api/preview.tsx';
import { colourRoutes } from '../../colours/api/routes.ts';
import { classRoutes } from '../../lesson/api/routes.ts';
import { checkRoutes } from '../../marking/api/routes.ts';
import { CDN_CACHED } from '../../shared/http/headers.ts';
import { jsonReply } from '../../shared/http/reply.ts';
import { describeOperation, type Route } from '../../shared/http/route.ts';
import { isServed } from '../create-app.ts';
import { databaseHealthRoutes } from '../health/database.ts';
import { healthRoutes } from '../health/routes.ts';
import { openApiDocument, type Section } from './document.ts';

export const openApiRoutes: readonly Route[] = [
  {
    method: 'GET',
    path: '/api/openapi.json',
    handler(context) {
      const served = SECTIONS.map((section) => ({
        ...section,
        routes: section.routes.filter((route) => isServed(route, context)),
      })).filter(({ routes }) => routes.length > 0);
      return jsonReply(openApiDocument(served, context.origin), CDN_CACHED);
    },
    doc: describeOperation('openapi', 'This document', 'OpenApi'),
  },
];

const SECTIONS: readonly Section[] = [
  {
    name: 'Colour game',
    description: 'Play Penney’s game with cards, open a permalink, and ask for exact odds.',
    routes: [...colourRoutes, ...pageRoutes, ...previewRoutes],
  },
  { name: 'Checking', description: 'Mark a program’s output.', routes: checkRoutes },
  { name: 'Classes', description: 'A whole class plays the colour game.', routes: classRoutes },
  { name: 'Cheat', description: 'Solo games, replays and high scores.', routes: cheatRoutes },
  { name: 'Cheat tables', description: 'Cheat with friends.', routes: tableRoutes },
  {
    name: 'Service',
    description: 'Health checks, and this document.',
    routes: [...healthRoutes, ...databaseHealthRoutes, ...openApiRoutes],
  },
];

export const allRoutes: readonly Route[] = SECTIONS.flatMap(({ routes }) => routes);
