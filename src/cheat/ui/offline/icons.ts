import { readFileSync } from 'node:fs';

export const FELT = '#165442';

interface Icon {
  readonly size: number;
  /** For an icon that the device cuts to its own shape: the felt on each side, as a share of the art. */
  readonly margin?: number;
}

export const ICONS = {
  '192': { size: 192 },
  '512': { size: 512 },
  // Android keeps only a circle four fifths as wide as the icon.
  maskable: { size: 512, margin: 0.15 },
  'apple-touch': { size: 180, margin: 0.04 },
} as const satisfies Record<string, Icon>;

/** The site's favicon, as an SVG of an icon's size. */
export function drawIcon({ size, margin = 0 }: Icon): string {
  const felt = margin ? `<rect width="${size}" height="${size}" fill="${FELT}"/>` : '';
  const width = size / (1 + 2 * margin);
  const place = `x="${width * margin}" y="${width * margin}" width="${width}" height="${width}"`;
  const art = readFileSync('public/favicon.svg', 'utf8').replace('<svg ', `<svg ${place} `);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">${felt}${art}</svg>`;
}
