import type { APIRoute } from 'astro';
import { drawPng } from '../api/preview/draw.ts';
import { SitePicture } from '../ui/pictures/frame.tsx';

export const GET: APIRoute = async () =>
  new Response(
    await drawPng(
      SitePicture({
        title: 'Take a seat',
        line: 'Cheat with friends, from one link.',
        cards: ['KS', 'KH', '3C'],
      }),
    ),
  );
