import { lessonRoutes } from '../../../lesson/api/pages.tsx';
import { describeOperation, type Route } from '../../../shared/http/route.ts';
import { formRoute } from '../form.ts';
import { answerRoute, challengeRoute } from './challenges.tsx';
import { compactRoute, OembedRequest, oembedRoute } from './embeds.tsx';
import { labRoute } from './lab.tsx';
import { EXAMPLE_PERMALINK, PERMALINK_FORM } from './links.ts';
import { permalinkRoute } from './permalink.tsx';
import { classLinkRoute, dealTenRoute, formQueryRoute, setUpRoute, tenRoute } from './set-ups.tsx';

/** The colour game's links and a lesson's pages, which cannot be built beforehand. */
export const pageRoutes: readonly Route[] = [
  {
    method: 'GET',
    path: '/g/*',
    handler: permalinkRoute,
    doc: [
      {
        ...describeOperation('game', 'A colour game', 'Game'),
        description:
          'Without Accept it gives the page, and with Accept: text/plain the transcript.',
        needsAccept: true,
        path: PERMALINK_FORM,
      },
      {
        ...describeOperation('gameJson', 'A colour game as JSON', 'Game'),
        path: `${PERMALINK_FORM}.json`,
      },
      {
        ...describeOperation('gameTranscript', 'A colour game’s transcript', 'text/plain'),
        path: `${PERMALINK_FORM}.txt`,
      },
    ],
  },
  {
    method: 'GET',
    path: '/embed/*',
    handler: compactRoute,
    doc: {
      ...describeOperation('gameCompact', 'A colour game, for a frame', 'text/html'),
      path: `/embed${PERMALINK_FORM}`,
    },
  },
  {
    method: 'GET',
    path: '/api/oembed',
    handler: oembedRoute,
    doc: {
      ...describeOperation('oembed', 'The HTML that embeds a colour game', 'Oembed'),
      fields: OembedRequest,
      example: { url: `https://example.com${EXAMPLE_PERMALINK}` },
    },
  },
  // A rewrite brings `/` here when it has a query. The host may pass either path.
  { method: 'GET', path: '/', handler: formQueryRoute, doc: [] },
  { method: 'GET', path: '/deal', handler: formQueryRoute, doc: [] },
  { method: 'POST', path: '/deal', handler: formRoute(classLinkRoute), doc: [] },
  { method: 'GET', path: '/deal/*', handler: setUpRoute, doc: [] },
  { method: 'GET', path: '/ten', handler: formRoute(dealTenRoute), doc: [] },
  { method: 'POST', path: '/ten', handler: formRoute(dealTenRoute), doc: [] },
  { method: 'GET', path: '/ten/*', handler: tenRoute, doc: [] },
  { method: 'GET', path: '/try/*', handler: challengeRoute, doc: [] },
  { method: 'POST', path: '/try/*', handler: answerRoute, doc: [] },
  { method: 'GET', path: '/why', handler: labRoute, doc: [] },
  ...lessonRoutes,
];
