import { GamePicture } from '../../ui/pictures/game-picture.tsx';
import { linkedGame } from '../colours/links.ts';
import type { RequestContext, Routes } from '../http/context.ts';
import { CDN_CACHED_LINK } from '../http/headers.ts';
import { reply } from '../http/reply.ts';
import { drawPng } from './draw.ts';

async function previewRoute({ url }: RequestContext): Promise<Response> {
  const { game } = linkedGame(url);
  return reply('png', await drawPng(<GamePicture game={game} />), CDN_CACHED_LINK);
}

export const previewRoutes: Routes = { '/g/*': { GET: previewRoute } };
