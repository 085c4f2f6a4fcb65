import { createRequire } from 'node:module';
import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';

// A function has no system fonts, and without one resvg silently draws no text.
// `included_files` in netlify.toml ships this file.
const FONT = '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf';

type Png = Uint8Array<ArrayBuffer>;
export type Rasteriser = (svg: string) => Promise<Png>;

export function drawPng(picture: VNode, rasteriser: Rasteriser = rasterise): Promise<Png> {
  return rasteriser(toXml(picture));
}

export async function rasterise(svg: string): Promise<Png> {
  // Loaded late, so that a move in Cheat never waits for native code that it does not use.
  const { renderAsync } = await import('@resvg/resvg-js');
  const fontFiles = [createRequire(import.meta.url).resolve(FONT)];
  const font = { fontFiles, loadSystemFonts: false, defaultFontFamily: 'Inter' };
  const image = await renderAsync(svg, { font, logLevel: 'off' });
  return new Uint8Array(image.asPng());
}

/** Preact escapes text for HTML. XML also forbids `]]>` and two code points, which a seed may hold. */
function toXml(picture: VNode): string {
  return renderToString(picture)
    .replaceAll(']]>', ']]&gt;')
    .replace(/[\uFFFE\uFFFF]/g, '\uFFFD');
}
