import { CheckRequest } from '../colours/requests.ts';
import type { Route } from '../http/route.ts';
import { checkRoute } from './check.tsx';

export const checkRoutes: readonly Route[] = [
  {
    method: 'POST',
    path: '/api/check',
    handler: checkRoute,
    doc: {
      id: 'check',
      summary: 'Mark a program’s output for the colour game',
      fields: CheckRequest,
      replies: { 200: ['Right or wrong, and why', 'Marking', 'text/html'] },
    },
  },
];
