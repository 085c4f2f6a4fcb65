import type { Routes } from '../http/context.ts';
import { CDN_CACHED } from '../http/headers.ts';
import { jsonReply } from '../http/reply.ts';
import { openApiDocument } from './document.ts';

export const openApiRoutes: Routes = {
  '/api/openapi.json': { GET: ({ origin }) => jsonReply(openApiDocument(origin), CDN_CACHED) },
};
