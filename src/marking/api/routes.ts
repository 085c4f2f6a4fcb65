import { EXAMPLE_PERMALINK } from '../../colours/api/pages/links.ts';
import { parsePastedLink } from '../../colours/links/permalink.ts';
import { formatTranscript } from '../../colours/transcript.ts';
import type { RouteGroup } from '../../shared/http/route.ts';
import { CHECK_LIMIT, checkRoute } from './check.tsx';
import { Marking } from './replies.ts';
import { CheckRequest } from './requests.ts';

export const checkRoutes: RouteGroup = {
  product: 'marking',
  tag: { name: 'Checking', description: 'Mark a program’s output.' },
  routes: [
    {
      method: 'POST',
      path: '/api/check',
      handler: checkRoute,
      slow: { lane: 'reading', bodyLimit: CHECK_LIMIT },
      doc: {
        id: 'check',
        summary: 'Mark a program’s output for the colour game',
        description: 'Accept: text/html gets a page.',
        fields: CheckRequest,
        example: { transcript: formatTranscript(parsePastedLink(EXAMPLE_PERMALINK)) },
        replies: { 200: ['Right, wrong or unsure, and why', { Marking }] },
      },
    },
  ],
};
