import type { RequestContext } from '../../shared/http/context.ts';
import { drawPng } from '../../shared/http/draw-png.ts';
import { CDN_CACHED_LINK } from '../../shared/http/headers.ts';
import type { Reply } from '../../shared/http/reply.ts';
import { describeOperation, type RouteGroup } from '../../shared/http/route.ts';
import { GamePicture } from '../ui/game/game-picture.tsx';
import { COLOUR_GAME } from './colour-game.ts';
import { PERMALINK_FORM, readGameLink } from './pages/links.ts';

async function previewRoute({ url }: RequestContext): Promise<Reply> {
  const { game } = readGameLink(url);
  return { type: 'png', body: await drawPng(<GamePicture game={game} />) };
}

export const previewRoutes: RouteGroup = {
  ...COLOUR_GAME,
  routes: [
    {
      method: 'GET',
      path: '/g/*',
      handler: previewRoute,
      cache: CDN_CACHED_LINK,
      slow: { lane: 'pictures' },
      doc: {
        ...describeOperation('gamePicture', 'A colour game’s 1200×630 preview', 'image/png'),
        path: `${PERMALINK_FORM}.png`,
      },
    },
  ],
};
