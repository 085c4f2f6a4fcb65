import type { APIRoute } from 'astro';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { CardSprite } from '../ui/cards/sprite.tsx';

export const GET: APIRoute = () =>
  new Response(
    `<svg xmlns="http://www.w3.org/2000/svg">${renderToString(h(CardSprite, {}))}</svg>`,
    {
      headers: { 'content-type': 'image/svg+xml' },
    },
  );
