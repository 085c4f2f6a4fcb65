import type { Config } from '@netlify/functions';
import { createApp } from '../../src/app/create-app.ts';
import { checkRoutes } from '../../src/marking/api/routes.ts';

export default createApp(checkRoutes);

export const config: Config = { path: '/api/check' };
