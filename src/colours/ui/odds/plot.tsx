import type { VNode } from 'preact';
import { formatPercent } from '../../../shared/figures.ts';
import { range } from '../../../shared/lists.ts';
import { type ExperimentProgress, standardError } from '../../odds/experiment.ts';
import { Axes, heightOf, LEFT, logScale, pointAt, RIGHT } from './axes.tsx';

const BAND_POINTS = 60;

interface Props {
  readonly games: number;
  readonly exact: number;
  readonly curve: ExperimentProgress['curve'];
}

/** The win rate closing in on the exact line, inside a band of two standard errors. */
export function Plot({ games, exact, curve }: Props): VNode {
  const x = logScale(1, games);
  const edge = (errors: number): string[] =>
    range(BAND_POINTS + 1)
      .map((step) => games ** (step / BAND_POINTS))
      .map((played) => pointAt(x(played), exact + errors * standardError(exact, played)));
  const ticks = range(Math.floor(Math.log10(games)) + 1).map((power) => 10 ** power);

  return (
    <svg
      class="plot"
      viewBox="0 0 530 312"
      role="img"
      aria-label={`The computer’s win rate, game by game, against the exact ${formatPercent(exact, 2)}`}
    >
      <Axes x={x} ticks={ticks} label="Games played" />
      <polygon class="band" points={[...edge(2), ...edge(-2).reverse()].join(' ')} />
      <line class="exact" x1={LEFT} x2={RIGHT} y1={heightOf(exact)} y2={heightOf(exact)} />
      <text x={RIGHT} y={heightOf(exact) + (exact > 0.5 ? 22 : -12)} text-anchor="end">
        Exact: {formatPercent(exact, 2)}
      </text>
      <polyline
        class="curve computer"
        points={curve.map(([played, share]) => pointAt(x(played), share)).join(' ')}
      />
    </svg>
  );
}
