import type { Config } from '@netlify/functions';
import { cheatRoutes } from '../../src/api/cheat/routes.ts';
import { classRoutes } from '../../src/api/classes/routes.ts';
import { explainFailure } from '../../src/api/failures.ts';
import { databaseHealthRoutes } from '../../src/api/health/database.ts';
import { createApp } from '../../src/api/http/app.ts';
import { tableRoutes } from '../../src/api/tables/routes.ts';

// Tables and classes share this function for its storage, and because a plan allows few rate limits.
export default createApp(
  [...cheatRoutes, ...tableRoutes, ...classRoutes, ...databaseHealthRoutes],
  explainFailure,
);

export const config: Config = {
  path: [
    '/api/cheat/*',
    '/cheat/replay/*',
    '/t',
    '/t/*',
    '/api/classes',
    '/api/classes/*',
    '/api/health/database',
  ],
  // Above all that the pages of a full class can send from one address.
  rateLimit: { windowLimit: 12000, windowSize: 60, aggregateBy: ['ip', 'domain'] },
};
