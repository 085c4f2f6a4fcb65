import type { APIRoute } from 'astro';
import { SitePicture } from '../../cards/ui/picture-frame.tsx';
import { drawPng } from '../../shared/http/draw-png.ts';

export const GET: APIRoute = async () =>
  new Response(
    await drawPng(
      SitePicture({
        title: 'Cheat',
        line: '“Three sevens.” Do you believe it?',
        cards: ['7H', '7S', 'KD'],
      }),
    ),
  );
