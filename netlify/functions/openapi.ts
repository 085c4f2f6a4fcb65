import type { Config } from '@netlify/functions';
import { createApp } from '../../src/api/http/app.ts';
import { openApiRoutes } from '../../src/api/openapi/routes.ts';

export default createApp(openApiRoutes);

// It also takes what is left of /api/, so that a mistyped route gets a refusal and not a page.
export const config: Config = {
  path: '/api/*',
  excludedPath: [
    '/api/play',
    '/api/odds',
    '/api/check',
    '/api/cheat/*',
    '/api/classes',
    '/api/classes/*',
  ],
};
