import { CDN_CACHED, CDN_CACHED_LINK } from '../../../shared/http/headers.ts';
import { describeOperation, type RouteGroup } from '../../../shared/http/route.ts';
import { COLOUR_GAME } from '../colour-game.ts';
import { formRoute, SLOW_IF_LONG } from '../form.ts';
import { Game, Oembed } from '../replies.ts';
import { answerRoute, challengeRoute } from './challenges.tsx';
import { compactRoute, OembedRequest, oembedRoute } from './embeds.tsx';
import { labRoute } from './lab.tsx';
import { EXAMPLE_PERMALINK, PERMALINK_FORM } from './links.ts';
import { permalinkRoute } from './permalink.tsx';
import { classLinkRoute, dealTenRoute, formQueryRoute, setUpRoute, tenRoute } from './set-ups.tsx';

/** How each kind of page is cached and framed. */
const LINK = { method: 'GET', cache: CDN_CACHED_LINK, isFrameable: true } as const;
const QUERY = { method: 'GET', cache: CDN_CACHED, isFrameable: true } as const;
const FORM = { method: 'POST', slow: SLOW_IF_LONG, isFrameable: true } as const;

/** The colour game's pages that cannot be built beforehand. */
export const colourPages: RouteGroup = {
  ...COLOUR_GAME,
  routes: [
    {
      ...LINK,
      path: '/g/*',
      handler: permalinkRoute,
      doc: [
        {
          ...describeOperation('game', 'A colour game', { Game }),
          description:
            'Without Accept it gives the page, and with Accept: text/plain the transcript.',
          needsAccept: true,
          path: PERMALINK_FORM,
        },
        {
          ...describeOperation('gameJson', 'A colour game as JSON', { Game }),
          path: `${PERMALINK_FORM}.json`,
        },
        {
          ...describeOperation('gameTranscript', 'A colour game’s transcript', 'text/plain'),
          path: `${PERMALINK_FORM}.txt`,
        },
      ],
    },
    {
      ...LINK,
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
      cache: CDN_CACHED,
      doc: {
        ...describeOperation('oembed', 'The HTML that embeds a colour game', { Oembed }),
        fields: OembedRequest,
        example: { url: `https://example.com${EXAMPLE_PERMALINK}` },
      },
    },
    // A rewrite brings `/` here when it has a query. The host may pass either path.
    { ...QUERY, path: '/', handler: formQueryRoute },
    { ...QUERY, path: '/deal', handler: formQueryRoute, slow: SLOW_IF_LONG },
    { ...FORM, path: '/deal', handler: formRoute(classLinkRoute) },
    { ...LINK, path: '/deal/*', handler: setUpRoute },
    { ...FORM, method: 'GET', path: '/ten', handler: formRoute(dealTenRoute) },
    { ...FORM, path: '/ten', handler: formRoute(dealTenRoute) },
    { ...LINK, path: '/ten/*', handler: tenRoute },
    { ...LINK, path: '/try/*', handler: challengeRoute },
    { method: 'POST', path: '/try/*', handler: answerRoute, isFrameable: true },
    { ...QUERY, path: '/why', handler: labRoute, slow: { lane: 'brief' } },
  ],
};
