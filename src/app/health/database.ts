import { openStore } from '../../shared/http/open-store.ts';
import { describeOperation, type RouteGroup } from '../../shared/http/route.ts';
import { checkWritable } from '../../shared/store/storage.ts';
import { Health, healthyReply, SERVICE } from './routes.ts';

export const databaseHealthRoutes: RouteGroup = {
  ...SERVICE,
  routes: [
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
