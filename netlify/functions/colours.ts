import type { Config } from '@netlify/functions';
import { colourRoutes } from '../../src/api/colours/routes.ts';
import { createApp } from '../../src/api/http/app.ts';

export default createApp(colourRoutes);

// Netlify reads `config` without running the file, so it must hold literals only.
export const config: Config = {
  path: ['/api/play', '/api/odds', '/g', '/g/*'],
  excludedPath: '/g/*.png',
};
