import { createRequire } from 'node:module';
import { renderAsync } from '@resvg/resvg-js';
import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';

// A function has no system fonts, and without one resvg silently draws no text.
// `included_files` in netlify.toml ships this file.
const FONT = '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf';

export async function drawPng(picture: VNode): Promise<Uint8Array<ArrayBuffer>> {
  const fontFiles = [createRequire(import.meta.url).resolve(FONT)];
  const font = { fontFiles, loadSystemFonts: false, defaultFontFamily: 'Inter' };
  const image = await renderAsync(toXml(picture), { font, logLevel: 'off' });
  return new Uint8Array(image.asPng());
}

/** Preact escapes text for HTML. XML also forbids `]]>` and two code points, which a seed may hold. */
function toXml(picture: VNode): string {
  return renderToString(picture)
    .replaceAll(']]>', ']]&gt;')
    .replace(/[\uFFFE\uFFFF]/g, '\uFFFD');
}
