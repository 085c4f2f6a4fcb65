import { cheatRoutes } from '../cheat/routes.ts';
import { checkRoutes } from '../check/routes.ts';
import { classRoutes } from '../classes/routes.ts';
import { colourRoutes } from '../colours/routes.ts';
import { databaseHealthRoutes } from '../health/database.ts';
import { healthRoutes } from '../health/routes.ts';
import { isServed } from '../http/app.ts';
import { CDN_CACHED } from '../http/headers.ts';
import { jsonReply } from '../http/reply.ts';
import { giving, type Route } from '../http/route.ts';
import { pageRoutes } from '../pages/routes.ts';
import { previewRoutes } from '../preview/routes.tsx';
import { tableRoutes } from '../tables/routes.ts';
import { openApiDocument } from './document.ts';

export const openApiRoutes: readonly Route[] = [
  {
    method: 'GET',
    path: '/api/openapi.json',
    handler(context) {
      const served = allRoutes.filter((route) => isServed(route, context));
      return jsonReply(openApiDocument(served, context.origin), CDN_CACHED);
    },
    doc: giving('openapi', 'This document', 'application/json'),
  },
];

export const allRoutes: readonly Route[] = [
  colourRoutes,
  checkRoutes,
  pageRoutes,
  previewRoutes,
  cheatRoutes,
  tableRoutes,
  classRoutes,
  healthRoutes,
  databaseHealthRoutes,
  openApiRoutes,
].flat();
