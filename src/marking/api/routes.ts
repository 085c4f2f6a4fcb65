import { EXAMPLE_PERMALINK } from '../../colours/api/pages/links.ts';
import { parsePastedLink } from '../../colours/links/permalink.ts';
import { formatTranscript } from '../../colours/transcript.ts';
import type { Route } from '../../shared/http/route.ts';
import { checkRoute } from './check.tsx';
import { CheckRequest } from './requests.ts';

export const checkRoutes: readonly Route[] = [
  {
    method: 'POST',
    path: '/api/check',
    handler: checkRoute,
    doc: {
      id: 'check',
      summary: 'Mark a program’s output for the colour game',
      description: 'Accept: text/html gets a page.',
      fields: CheckRequest,
      example: { transcript: formatTranscript(parsePastedLink(EXAMPLE_PERMALINK)) },
      replies: { 200: ['Right, wrong or unsure, and why', 'Marking'] },
    },
  },
];
