import type { APIRoute } from 'astro';
import { SitePicture } from '../../cards/ui/picture-frame.tsx';
import { drawPng } from '../../shared/http/draw-png.ts';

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
