import type { Config } from '@netlify/functions';
import { createApp } from '../../src/app/create-app.ts';
import { healthRoutes } from '../../src/app/health/routes.ts';
import { colourRoutes } from '../../src/colours/api/routes.ts';

export default createApp(colourRoutes, healthRoutes);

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
    '/api/database',
    '/api/health/database',
  ],
};
