import { render, type VNode } from 'preact';
import { formatCsv } from '../../csv.ts';
import { saveFile } from '../browser.ts';
import type { Chart } from './chart.ts';

const WIDTH = 800;
const MARGIN = 24;
const HEADING = 84;
/** The picture's pixels for each CSS pixel, so that it stays sharp on a slide. */
const SHARPNESS = 2;

/** All that the charts' stylesheets set. A picture cannot load those, so it carries the values. */
const PAINT = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linejoin',
  'opacity',
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
];

export function saveCsv({ name, rows }: Chart): void {
  saveFile(new Blob([formatCsv(rows?.() ?? [])], { type: 'text/csv' }), `same-deal-${name}.csv`);
}

export async function savePicture({ name, title, note, picture }: Chart): Promise<void> {
  const image = await imageOf(picture);
  const canvas = new OffscreenCanvas(SHARPNESS * image.width, SHARPNESS * (HEADING + image.height));
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw.');
  const { backgroundColor, color, fontFamily } = getComputedStyle(document.body);
  pen.scale(SHARPNESS, SHARPNESS);
  pen.fillStyle = backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, HEADING);
  pen.fillStyle = color;
  pen.font = `600 22px ${fontFamily}`;
  pen.fillText(title, MARGIN, 44, WIDTH);
  pen.font = `15px ${fontFamily}`;
  pen.fillText(note, MARGIN, 72, WIDTH);
  saveFile(await canvas.convertToBlob(), `same-deal-${name}.png`);
}

async function imageOf(picture: VNode): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([standaloneSvg(picture)], { type: 'image/svg+xml' }));
  await image.decode();
  URL.revokeObjectURL(image.src);
  return image;
}

/** Draws the chart out of sight, and writes it out with its styles and a margin. */
function standaloneSvg(picture: VNode): string {
  const easel = Object.assign(document.createElement('div'), { className: 'easel' });
  Object.assign(easel.style, { position: 'fixed', right: '200vw', width: `${WIDTH}px` });
  render(picture, document.body.appendChild(easel));
  const svg = easel.querySelector('svg');
  if (!svg) throw new Error('The chart has no picture.');
  for (const element of [svg, ...svg.querySelectorAll('*')]) {
    const style = getComputedStyle(element);
    for (const name of PAINT) element.setAttribute(name, style.getPropertyValue(name));
  }
  const height = Math.round(svg.getBoundingClientRect().height);
  const place = { x: MARGIN, y: MARGIN / 2, width: WIDTH, height, overflow: 'visible' };
  for (const [name, value] of Object.entries(place)) svg.setAttribute(name, String(value));
  const inner = new XMLSerializer().serializeToString(svg);
  render(null, easel);
  easel.remove();
  return `<svg xmlns="${svg.namespaceURI}" width="${WIDTH + 2 * MARGIN}" height="${height + 2 * MARGIN}">${inner}</svg>`;
}
