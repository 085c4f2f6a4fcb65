import type { Config } from '@netlify/functions';
import { cheatRoutes } from '../../src/api/cheat/routes.ts';
import { createApp } from '../../src/api/http/app.ts';

export default createApp(cheatRoutes);

export const config: Config = {
  path: ['/api/cheat/*', '/cheat/replay/*'],
  // Three moves a second for each of a class of thirty behind one address.
  rateLimit: { windowLimit: 5400, windowSize: 60, aggregateBy: ['ip', 'domain'] },
};
