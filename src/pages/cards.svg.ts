import type { APIRoute } from 'astro';
import { spriteMarkup } from '../cards/ui/sprite.tsx';

/** Our pages hold the faces themselves. This address was released, so it still answers. */
export const GET: APIRoute = () =>
  new Response(`<svg xmlns="http://www.w3.org/2000/svg">${spriteMarkup()}</svg>`, {
    headers: { 'content-type': 'image/svg+xml' },
  });
