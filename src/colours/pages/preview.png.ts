import type { APIRoute } from 'astro';
import { SitePicture } from '../../cards/ui/picture-frame.tsx';
import { drawPng } from '../../shared/http/draw-png.ts';

export const GET: APIRoute = async () =>
  new Response(
    await drawPng(
      SitePicture({
        title: 'The colour game',
        line: 'Three colours, one pack. It only looks fair.',
        cards: ['QH', 'AS', '7D'],
      }),
    ),
  );
