import type { Config } from '@netlify/functions';
import { colourPageRoutes, colourRoutes } from '../../src/api/colours/routes.ts';
import { createApp } from '../../src/api/http/app.ts';

export default createApp({ ...colourRoutes, ...colourPageRoutes });

// Netlify reads `config` without running the file, so it must hold literals only.
export const config: Config = {
  path: [
    '/api/play',
    '/api/odds',
    '/api/check',
    '/g',
    '/g/*',
    '/deal',
    '/deal/*',
    '/ten',
    '/ten/*',
    '/try/*',
  ],
  excludedPath: '/g/*.png',
};
