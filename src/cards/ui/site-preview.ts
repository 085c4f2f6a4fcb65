import type { APIRoute } from 'astro';
import type { ComponentProps } from 'preact';
import { drawPng } from '../../shared/http/draw-png.ts';
import { SitePicture } from './picture-frame.tsx';

/** An Astro endpoint for the picture that a chat shows beside a link to a static page. */
export function sitePreview(props: ComponentProps<typeof SitePicture>): APIRoute {
  return async () => new Response(await drawPng(SitePicture(props)));
}
