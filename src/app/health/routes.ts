import * as v from 'valibot';
import { VERSION } from '#build-facts';
import { jsonReply, type Reply } from '../../shared/http/reply.ts';
import { describeOperation, type RouteGroup } from '../../shared/http/route.ts';

export const SERVICE: Omit<RouteGroup, 'routes'> = {
  product: 'app',
  tag: { name: 'Service', description: 'Health checks, and this document.' },
};

export const Health = v.strictObject({ status: v.literal('ok'), version: v.string() });

export function healthyReply(): Reply {
  return jsonReply({ status: 'ok', version: VERSION });
}

/** This is kept apart from the database's check, so that it loads no driver. */
export const healthRoutes: RouteGroup = {
  ...SERVICE,
  routes: [
    {
      method: 'GET',
      path: '/api/health',
      handler: healthyReply,
      doc: describeOperation('health', 'That the server answers. It does not ask the database', {
        Health,
      }),
    },
  ],
};
