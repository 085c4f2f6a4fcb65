import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { httpError } from './errors.ts';
import { pictureFontPath } from './picture-font.ts';

export async function drawPng(picture: VNode): Promise<Uint8Array<ArrayBuffer>> {
  const { Resvg } = await loadRenderer();
  const font = {
    fontFiles: [pictureFontPath()],
    loadSystemFonts: false,
    defaultFontFamily: 'Inter',
  };
  // `renderAsync` would use Node's shared threads, which compressing every other reply needs.
  return new Uint8Array(new Resvg(toXml(picture), { font, logLevel: 'off' }).render().asPng());
}

/** Loaded late, so that a move in Cheat never waits for native code that it does not use. */
export function loadRenderer(): Promise<typeof import('@resvg/resvg-js')> {
  return import('@resvg/resvg-js').catch(() => {
    throw httpError(
      'not-set-up',
      'Preview pictures are off, because the native module of @resvg/resvg-js does not load on this machine. Install again with optional dependencies.',
    );
  });
}

/** Preact escapes text for HTML. XML also forbids `]]>`, which a seed may hold. */
function toXml(picture: VNode): string {
  return renderToString(picture).replaceAll(']]>', ']]&gt;');
}
