import type { APIRoute } from 'astro';
import { SitePicture } from '../../cards/ui/picture-frame.tsx';
import { drawPng } from '../../shared/http/draw-png.ts';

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
