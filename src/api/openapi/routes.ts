import { cheatRoutes } from '../cheat/routes.ts';
import { checkRoutes } from '../check/routes.ts';
import { classRoutes } from '../classes/routes.ts';
import { colourRoutes } from '../colours/routes.ts';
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
    handler: ({ origin }) => jsonReply(openApiDocument(allRoutes, origin), CDN_CACHED),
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
  openApiRoutes,
].flat();
