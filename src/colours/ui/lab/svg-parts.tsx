import type { VNode } from 'preact';
import { FACES, type Faces } from '../../faces.ts';
import { type Colour, nameColour } from '../../sequence.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const CHIP_SIZE = 17;

/** Six chips are made smaller, so that they fit a box. */
const WIDEST_ROW = 93;

export function widthOfChips(count: number): number {
  return Math.min(WIDEST_ROW, (CHIP_SIZE + 1) * count);
}

/** A row of chips centred on a point. As in `Chip`, red is round and black is square. */
export function SvgChips({
  colours,
  faces,
  x,
  y,
}: Point & { readonly colours: string; readonly faces: Faces }): VNode {
  const size = widthOfChips(colours.length) / colours.length - 1;
  const half = size / 2;
  return (
    <>
      {([...colours] as Colour[]).map((colour, index) => {
        const middle = x + (size + 1) * (index - (colours.length - 1) / 2);
        return (
          <g key={index} class={`coin ${nameColour(colour)}`}>
            <rect
              x={middle - half}
              y={y - half}
              width={size}
              height={size}
              rx={colour === 'R' ? half : 3}
            />
            <text x={middle} y={y + 4}>
              {FACES[faces][colour].letter}
            </text>
          </g>
        );
      })}
    </>
  );
}

/** An arrowhead. `heading` is in degrees, clockwise from the right. */
export function Tip({ x, y, heading }: Point & { readonly heading: number }): VNode {
  return (
    <path class="tip" d="M0 0l-9 -5v10z" transform={`translate(${x} ${y}) rotate(${heading})`} />
  );
}
