import type { VNode } from 'preact';
import { formatCount } from '../../../shared/figures.ts';

export const [LEFT, RIGHT, TOP, BOTTOM] = [58, 490, 12, 262];

export function logScale(least: number, most: number): (value: number) => number {
  return (value) => LEFT + ((RIGHT - LEFT) * Math.log(value / least)) / Math.log(most / least);
}

export function heightOf(share: number): number {
  return BOTTOM - (BOTTOM - TOP) * Math.max(0, Math.min(1, share));
}

export function pointAt(x: number, share: number): string {
  return `${x.toFixed(1)},${heightOf(share).toFixed(1)}`;
}

interface Props {
  readonly x: (value: number) => number;
  readonly ticks: readonly number[];
  readonly label: string;
}

export function Axes({ x, ticks, label }: Props): VNode {
  return (
    <>
      {[0, 0.25, 0.5, 0.75, 1].map((share) => (
        <g key={share}>
          <line class="grid" x1={LEFT} x2={RIGHT} y1={heightOf(share)} y2={heightOf(share)} />
          <text x={LEFT - 6} y={heightOf(share) + 5} text-anchor="end">
            {100 * share}%
          </text>
        </g>
      ))}
      {ticks.map((tick) => (
        <text key={tick} x={x(tick)} y={BOTTOM + 22} text-anchor="middle">
          {formatCount(tick)}
        </text>
      ))}
      <text x={(LEFT + RIGHT) / 2} y={BOTTOM + 44} text-anchor="middle">
        {label}
      </text>
    </>
  );
}
