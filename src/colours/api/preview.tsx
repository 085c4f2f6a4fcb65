import type { RequestContext } from '../../shared/http/context.ts';
import { drawPng } from '../../shared/http/draw-png.ts';
import { CDN_CACHED_LINK } from '../../shared/http/headers.ts';
import { reply } from '../../shared/http/reply.ts';
import { describeOperation, type Route } from '../../shared/http/route.ts';
import { GamePicture } from '../ui/game/game-picture.tsx';
import { linkedGame, PERMALINK_FORM } from './pages/links.ts';

async function previewRoute({ url }: RequestContext): Promise<Response> {
  const { game } = linkedGame(url);
  return reply('png', await drawPng(<GamePicture game={game} />), CDN_CACHED_LINK);
}

export const previewRoutes: readonly Route[] = [
  {
    method: 'GET',
    path: '/g/*',
    handler: previewRoute,
    doc: {
      ...describeOperation('gamePicture', 'A colour game’s 1200×630 preview', 'image/png'),
      path: `${PERMALINK_FORM}.png`,
    },
  },
];
