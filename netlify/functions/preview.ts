import type { Config } from '@netlify/functions';
import { createApp } from '../../src/app/create-app.ts';
import { previewRoutes } from '../../src/colours/api/preview.tsx';

export default createApp(previewRoutes);

export const config: Config = {
  path: '/g/*.png',
  // Twenty new pictures a minute for each of a class of thirty behind one address.
  rateLimit: { windowLimit: 600, windowSize: 60, aggregateBy: ['ip', 'domain'] },
};
