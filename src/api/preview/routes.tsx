import { GamePicture } from '../../ui/pictures/game-picture.tsx';
import type { RequestContext } from '../http/context.ts';
import { CDN_CACHED_LINK } from '../http/headers.ts';
import { reply } from '../http/reply.ts';
import { giving, type Route } from '../http/route.ts';
import { linkedGame, PERMALINK_FORM } from '../pages/links.ts';
import { drawPng } from './draw.ts';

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
      ...giving('gamePicture', 'A colour game’s 1200×630 preview', 'image/png'),
      path: `${PERMALINK_FORM}.png`,
    },
  },
];
