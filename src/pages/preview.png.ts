import type { APIRoute } from 'astro';
import { drawPng } from '../api/preview/draw.ts';
import { SitePicture } from '../ui/pictures/frame.tsx';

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
