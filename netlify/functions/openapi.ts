import type { Config } from '@netlify/functions';
import { createApp } from '../../src/app/create-app.ts';
import { openApiRoutes } from '../../src/app/openapi/routes.ts';

export default createApp(openApiRoutes);

export const config: Config = { path: '/api/openapi.json' };
