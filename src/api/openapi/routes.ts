import { wantsPage } from '../http/accept.ts';
import type { Routes } from '../http/context.ts';
import { CDN_CACHED } from '../http/headers.ts';
import { jsonReply, redirect } from '../http/reply.ts';
import { openApiDocument } from './document.ts';

export const openApiRoutes: Routes = {
  '/api/openapi.json': { GET: ({ origin }) => jsonReply(openApiDocument(origin), CDN_CACHED) },
  // Only `/api/` comes here: without its slash it is a static page.
  '/api': { GET: ({ request }) => redirect(wantsPage(request) ? '/api' : '/api/openapi.json') },
};
