import type { VNode } from 'preact';
import type { Progress } from '../../colours/odds/experiment.ts';
import { standardError } from '../../colours/odds/experiment.ts';
import { grouped, percent } from '../../util/figures.ts';
import { range } from '../../util/lists.ts';

const [LEFT, RIGHT, TOP, BOTTOM] = [48, 490, 12, 262];
const BAND_POINTS = 60;

interface Props {
  readonly games: number;
  readonly exact: number;
  readonly curve: Progress['curve'];
}

/** The win rate closing in on the exact line, inside a band of two standard errors. */
export function Plot({ games, exact, curve }: Props): VNode {
  const x = (played: number): number =>
    LEFT + ((RIGHT - LEFT) * Math.log(played)) / Math.log(games);
  const y = (share: number): number => BOTTOM - (BOTTOM - TOP) * Math.max(0, Math.min(1, share));
  const point = (played: number, share: number): string =>
    `${x(played).toFixed(1)},${y(share).toFixed(1)}`;
  const edge = (errors: number): string[] =>
    range(BAND_POINTS + 1)
      .map((step) => games ** (step / BAND_POINTS))
      .map((played) => point(played, exact + errors * standardError(exact, played)));
  const ticks = range(Math.floor(Math.log10(games)) + 1).map((power) => 10 ** power);

  return (
    <svg
      class="plot"
      viewBox="0 0 520 310"
      role="img"
      aria-label={`The computer’s win rate, game by game, against the exact ${percent(exact, 2)}`}
    >
      {[0, 0.25, 0.5, 0.75, 1].map((share) => (
        <g key={share}>
          <line class="grid" x1={LEFT} x2={RIGHT} y1={y(share)} y2={y(share)} />
          <text x={LEFT - 6} y={y(share) + 5} text-anchor="end">
            {100 * share}%
          </text>
        </g>
      ))}
      {ticks.map((tick) => (
        <text key={tick} x={x(tick)} y={BOTTOM + 20} text-anchor="middle">
          {grouped(tick)}
        </text>
      ))}
      <text x={(LEFT + RIGHT) / 2} y="304" text-anchor="middle">
        Games played
      </text>
      <polygon class="band" points={[...edge(2), ...edge(-2).reverse()].join(' ')} />
      <line class="exact" x1={LEFT} x2={RIGHT} y1={y(exact)} y2={y(exact)} />
      <text x={RIGHT} y={y(exact) + (exact > 0.5 ? 22 : -12)} text-anchor="end">
        Exact: {percent(exact, 2)}
      </text>
      <polyline
        class="curve"
        points={curve.map(([played, share]) => point(played, share)).join(' ')}
      />
    </svg>
  );
}
