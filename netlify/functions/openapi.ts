import type { Config } from '@netlify/functions';
import { createApp } from '../../src/api/http/app.ts';
import { openApiRoutes } from '../../src/api/openapi/routes.ts';

export default createApp(openApiRoutes);

export const config: Config = { path: '/api/openapi.json' };
