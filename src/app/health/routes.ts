import { VERSION } from '#build-facts';
import { NO_STORE } from '../../shared/http/headers.ts';
import { jsonReply } from '../../shared/http/reply.ts';
import { describeOperation, type Route } from '../../shared/http/route.ts';

export function healthyReply(): Response {
  return jsonReply({ status: 'ok', version: VERSION }, NO_STORE);
}

/** Apart from the database's check, so that this one loads no driver. */
export const healthRoutes: readonly Route[] = [
  {
    method: 'GET',
    path: '/api/health',
    handler: healthyReply,
    doc: describeOperation(
      'health',
      'That the server answers. It does not ask the database',
      'Health',
    ),
  },
];
