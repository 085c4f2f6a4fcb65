import type { Config } from '@netlify/functions';
import { colourRoutes } from '../../src/api/colours/routes.ts';
import { healthRoutes } from '../../src/api/health/routes.ts';
import { createApp } from '../../src/api/http/app.ts';

export default createApp([...colourRoutes, ...healthRoutes]);

// Netlify reads `config` without running the file, so it must hold literals only.
// This function takes all that is left of /api/, so a mistyped route gets a refusal and not a page.
export const config: Config = {
  path: '/api/*',
  excludedPath: [
    '/api/check',
    '/api/oembed',
    '/api/openapi.json',
    '/api/cheat/*',
    '/api/classes',
    '/api/classes/*',
    '/api/health/database',
  ],
};
