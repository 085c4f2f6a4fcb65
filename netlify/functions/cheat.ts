import type { Config } from '@netlify/functions';
import { createApp } from '../../src/app/create-app.ts';
import { databaseHealthRoutes } from '../../src/app/health/database.ts';
import { withStorage } from '../../src/app/storage/hosted.ts';
import { cheatRoutes } from '../../src/cheat/api/routes.ts';
import { tableRoutes } from '../../src/cheat/api/tables/routes.ts';
import { classRoutes } from '../../src/lesson/api/routes.ts';

// Tables and classes share this function for its storage, and because a plan allows few rate limits.
export default withStorage(createApp(cheatRoutes, tableRoutes, classRoutes, databaseHealthRoutes));

export const config: Config = {
  path: [
    '/api/cheat/*',
    '/cheat/replay/*',
    '/t',
    '/t/*',
    '/api/classes',
    '/api/classes/*',
    '/api/database',
    '/api/health/database',
  ],
  // Above all that the pages of a full class can send from one address.
  rateLimit: { windowLimit: 12000, windowSize: 60, aggregateBy: ['ip', 'domain'] },
};
