import type { VNode } from 'preact';
import { formatGap, formatPercent } from '../../../shared/figures.ts';
import { Downloads } from '../../../shared/ui/charts/downloads.tsx';
import { ProblemNote } from '../../../shared/ui/problem.tsx';
import { formatLetters } from '../../faces.ts';
import { type MatchUp, SIDES, type Side } from '../../match-up.ts';
import type { CurvePoint } from '../../odds/curve.ts';
import {
  type ColourSource,
  facesOf,
  LARGEST_SIZE,
  SMALLEST_SIZE,
  SOURCES,
  type Supply,
} from '../../odds/supply.ts';
import { DataTable } from '../data-table.tsx';
import { Axes, BOTTOM, LEFT, logScale, pointAt, TOP } from './axes.tsx';
import { SOURCE_OPTIONS } from './switches.tsx';
import { useCountingJob } from './use-counting-job.ts';

const TICKS = [6, 10, 26, 52, 104, 208];

interface Props {
  /** This is undefined until the best reply is known. */
  readonly matchUp: MatchUp | undefined;
  readonly supply: Supply;
}

export function Sizes({
  matchUp,
  supply,
  workerUrl,
}: Props & { readonly workerUrl: string }): VNode {
  const { parts, problem, retry } = useCountingJob(
    workerUrl,
    matchUp && { kind: 'curves', matchUp },
  );
  return (
    <div class="stack scripted" id="sizes">
      <SizesSection matchUp={matchUp} supply={supply} points={parts[0] ?? []} />
      <ProblemNote problem={problem} onRetry={retry} isAside />
    </div>
  );
}

export function SizesSection({
  matchUp,
  supply,
  points,
}: Props & { readonly points: readonly CurvePoint[] }): VNode {
  const user = matchUp ? formatLetters(matchUp.user, facesOf(supply)) : 'Your pick';
  const computer = matchUp ? formatLetters(matchUp.computer, facesOf(supply)) : 'The reply';
  const figureAt = (
    source: ColourSource,
    size: number,
    format: (point: CurvePoint) => string,
  ): string => {
    const point = points.find((each) => each.source === source && each.size === size);
    return point ? format(point) : '…';
  };
  const winsAt = (source: ColourSource, size: number): string =>
    figureAt(source, size, (point) => formatPercent(point.computer, 2));
  const edgeAt = (source: ColourSource, size: number): string =>
    figureAt(source, size, (point) => formatGap(point.computer - point.user));
  // No pack has an odd size.
  const sources = supply.size % 2 === 0 ? SOURCES : (['coins'] as const);
  const edges = sources.map((source) => `${edgeAt(source, supply.size)} (${source})`).join(', ');
  const edge = `Edge at ${supply.size}: ${edges}`;
  const picture = (
    <SizeChart names={{ user, computer }} size={supply.size} edge={edge} points={points} />
  );
  return (
    <section class="columns even">
      <div class="stack">
        <h2>The edge, at any size</h2>
        <p>
          The edge is {computer}’s wins less {user}’s, in percentage points. What they leave over is
          drawn.
        </p>
        <DataTable
          class="sizes"
          caption={`How often ${computer} beats ${user}, and its edge`}
          columns={['Size', ...SOURCE_OPTIONS.flatMap(([, name]) => [name, 'Edge'])]}
          rows={TICKS.map((size) => [
            size,
            ...SOURCES.flatMap((source) => [winsAt(source, size), edgeAt(source, size)]),
          ])}
        />
      </div>
      <figure>
        {picture}
        {matchUp && points.length > 0 && (
          <Downloads
            name={`sizes-${user}-${computer}-${matchUp.scoring}`}
            title={`${user} against ${computer}, by ${matchUp.scoring}, at every size`}
            note="How often each side wins, counted exactly. The gap between them is the edge."
            picture={picture}
            rows={() =>
              points.map(({ source, size, ...chances }) => ({
                user,
                computer,
                scoring: matchUp.scoring,
                source,
                size,
                p_user: chances.user,
                p_computer: chances.computer,
                p_draw: chances.draw,
                edge: chances.computer - chances.user,
              }))
            }
          />
        )}
      </figure>
    </section>
  );
}

interface ChartProps {
  readonly names: Readonly<Record<Side, string>>;
  readonly size: number;
  /** The edge at that size, in words. */
  readonly edge: string;
  readonly points: readonly CurvePoint[];
}

function SizeChart({ names, size, edge, points }: ChartProps): VNode {
  const x = logScale(SMALLEST_SIZE, LARGEST_SIZE);
  return (
    <svg
      class="plot"
      viewBox="0 -28 530 398"
      role="img"
      aria-label="Each side’s wins against the size of the game. The table beside it has figures."
    >
      <Axes x={x} ticks={TICKS} label="Cards or tosses in a game" />
      <text x={LEFT} y="-8">
        {edge}
      </text>
      <line class="chosen" x1={x(size)} x2={x(size)} y1={TOP} y2={BOTTOM} />
      {SIDES.toReversed().flatMap((side, row) =>
        SOURCES.map((source, column) => {
          const line = points.filter((point) => point.source === source);
          const [keyX, keyY] = [LEFT - 50 + 260 * column, 332 + 26 * row];
          return (
            <g key={side + source} class={`${side} from-${source}`}>
              <polyline
                class="curve"
                points={line.map((point) => pointAt(x(point.size), point[side])).join(' ')}
              />
              <path class="curve" d={`M${keyX} ${keyY}h30`} />
              <text x={keyX + 36} y={keyY + 5}>
                {`${names[side]} wins, ${source}`}
              </text>
            </g>
          );
        }),
      )}
    </svg>
  );
}
