import type { Config } from '@netlify/functions';
import { openApiRoutes } from '../../src/app/openapi/routes.ts';
import { createApp } from '../../src/shared/http/app.ts';

export default createApp(openApiRoutes);

export const config: Config = { path: '/api/openapi.json' };
