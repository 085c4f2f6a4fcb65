import type { APIRoute } from 'astro';
import { drawPng } from '../api/preview/draw.ts';
import { SitePicture } from '../ui/pictures/frame.tsx';

export const GET: APIRoute = async () =>
  new Response(
    await drawPng(
      SitePicture({
        title: 'Join your class',
        line: 'Pick three colours, and play the computer.',
        cards: ['QH', 'AS', '7D'],
      }),
    ),
  );
