import type { APIRoute } from 'astro';
import { drawPng } from '../api/preview/draw.ts';
import { SitePicture } from '../ui/pictures/frame.tsx';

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
