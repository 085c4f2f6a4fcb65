import * as v from 'valibot';
import { cheatRoutes } from '../../cheat/api/routes.ts';
import { tableRoutes } from '../../cheat/api/tables/routes.ts';
import { colourPages } from '../../colours/api/pages/routes.ts';
import { previewRoutes } from '../../colours/api/preview.tsx';
import { colourRoutes } from '../../colours/api/routes.ts';
import { classRoutes } from '../../lesson/api/routes.ts';
import { checkRoutes } from '../../marking/api/routes.ts';
import { CDN_CACHED } from '../../shared/http/headers.ts';
import { jsonReply } from '../../shared/http/reply.ts';
import { describeOperation, type RouteGroup } from '../../shared/http/route.ts';
import { leftOutBy } from '../create-app.ts';
import { databaseHealthRoutes } from '../health/database.ts';
import { healthRoutes, SERVICE } from '../health/routes.ts';
import { openApiDocument } from './document.ts';

const OpenApi = v.looseObject({
  openapi: v.string(),
  info: v.looseObject({ title: v.string(), version: v.string() }),
  paths: v.record(v.string(), v.unknown()),
});

export const openApiRoutes: RouteGroup = {
  ...SERVICE,
  routes: [
    {
      method: 'GET',
      path: '/api/openapi.json',
      handler({ host, origin }) {
        const served = API_GROUPS.filter(({ product }) => product !== leftOutBy(host));
        return jsonReply(openApiDocument(served, origin));
      },
      cache: CDN_CACHED,
      doc: describeOperation('openapi', 'This document', { OpenApi }),
    },
  ],
};

/** Every group that has a documented route, in the document's order. */
export const API_GROUPS: readonly RouteGroup[] = [
  colourRoutes,
  colourPages,
  previewRoutes,
  checkRoutes,
  classRoutes,
  cheatRoutes,
  tableRoutes,
  healthRoutes,
  databaseHealthRoutes,
  openApiRoutes,
];
