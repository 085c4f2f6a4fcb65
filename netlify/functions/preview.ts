import type { Config } from '@netlify/functions';
import { previewRoutes } from '../../src/colours/api/preview.tsx';
import { createApp } from '../../src/shared/http/app.ts';

export default createApp(previewRoutes);

export const config: Config = {
  path: '/g/*.png',
  // Twenty new pictures a minute for each of a class of thirty behind one address.
  rateLimit: { windowLimit: 600, windowSize: 60, aggregateBy: ['ip', 'domain'] },
};
