import { CDN_CACHED } from '../../shared/http/headers.ts';
import { openStore } from '../../shared/http/open-store.ts';
import { jsonReply } from '../../shared/http/reply.ts';
import { describeOperation, type RouteGroup } from '../../shared/http/route.ts';
import { checkWritable } from '../../shared/store/storage.ts';
import { Health, healthyReply, SERVICE } from './routes.ts';

export const databaseHealthRoutes: RouteGroup = {
  ...SERVICE,
  routes: [
    {
      method: 'GET',
      path: '/api/database',
      // Only a deploy changes the answer, and pages ask before they offer what needs a database.
      handler: ({ host }) => jsonReply({ present: host.storage !== undefined }),
      cache: CDN_CACHED,
    },
    {
      method: 'GET',
      path: '/api/health/database',
      async handler(context) {
        await checkWritable(await openStore(context));
        return healthyReply();
      },
      doc: describeOperation('databaseHealth', 'That the database can be used, or else 503', {
        Health,
      }),
    },
  ],
};
