import type { APIRoute, GetStaticPaths } from 'astro';
import { loadRenderer } from '../../../../shared/http/draw-png.ts';
import { drawIcon, ICONS } from '../../../ui/offline/icons.ts';

export const getStaticPaths: GetStaticPaths = () =>
  Object.entries(ICONS).map(([name, icon]) => ({
    params: { name },
    props: { svg: drawIcon(icon) },
  }));

export const GET: APIRoute<{ svg: string }> = async ({ props }) => {
  const { Resvg } = await loadRenderer();
  const picture = new Resvg(props.svg, { font: { loadSystemFonts: false } }).render();
  return new Response(new Uint8Array(picture.asPng()));
};
