import type { Config } from '@netlify/functions';
import { checkRoutes } from '../../src/marking/api/routes.ts';
import { createApp } from '../../src/shared/http/app.ts';

export default createApp(checkRoutes);

export const config: Config = { path: '/api/check' };
