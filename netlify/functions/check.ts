import type { Config } from '@netlify/functions';
import { checkRoutes } from '../../src/api/check/routes.ts';
import { createApp } from '../../src/api/http/app.ts';

export default createApp(checkRoutes);

export const config: Config = { path: '/api/check' };
