import type { VNode } from 'preact';
import { formatCount } from '../../../shared/figures.ts';
import { classNames } from '../../../shared/ui/class-names.ts';
import { SIDES, type Side } from '../../match-up.ts';
import { decimalOf, type Fraction } from '../../odds/fraction.ts';
import { type RaceState, raceStates } from '../../odds/race.ts';
import type { RaceHistory } from '../../odds/tosses.ts';
import { nameColour } from '../../sequence.ts';
import { BOX, placeOf, shapeOf, sizeOf } from './race-layout.ts';
import { type Point, SvgChips, Tip } from './svg-parts.tsx';
import { formatChance, formatMean, lettersOf, nameOf, type Pair } from './wording.tsx';

/** Arrows stay thin until there are enough tosses for their widths to mean something. */
const FULL_TRAFFIC = 20;

interface Props {
  readonly pair: Pair;
  readonly races: RaceHistory;
  /** `toss` animates only the latest toss, and `rush` animates a stream along every used arrow. */
  readonly motion?: 'toss' | 'rush' | undefined;
  /** Holds back the chances and the waits. */
  readonly isSecret?: boolean;
  /** Runs from left to right, and not downwards. */
  readonly isWide?: boolean;
}

export function RaceDiagram({ pair, races, motion, isSecret, isWide }: Props): VNode {
  const layout = { ...pair, isWide };
  const turn = ({ x, y }: Point): Point => (isWide ? { x: y, y: x } : { x, y });
  const { width, height } = sizeOf(layout);
  const { traffic, latest, tosses, spent } = races;
  const busiest = Math.max(FULL_TRAFFIC, ...traffic.map(({ count }) => count));
  const arrows = traffic.map((arrow) => ({
    arrow,
    share: arrow.count / busiest,
    ...shapeOf(layout, arrow),
  }));
  const here = motion === 'rush' ? undefined : (latest?.to ?? '');
  return (
    <svg
      class={classNames('race sketch', isWide && 'wide')}
      viewBox={isWide ? `0 0 ${height} ${width}` : `0 0 ${width} ${height}`}
      role="img"
      aria-label={`The race of ${lettersOf(pair).join(' against ')}.${isSecret ? '' : ' A table below says the same.'}`}
    >
      {arrows.map(({ arrow, share, path, tip }) => (
        <g
          key={arrow.from + arrow.colour}
          class={`arrow ${nameColour(arrow.colour)}`}
          transform={isWide ? 'matrix(0 1 1 0 0 0)' : undefined}
        >
          <path class="line" d={path} stroke-width={(1.5 + 3.5 * share).toFixed(1)} />
          <Tip {...tip} />
          {motion === 'rush' && share > 0 && (
            <path class="flow rush" d={path} pathLength={Math.ceil(3 * share)} />
          )}
          {motion === 'toss' && arrow === latest && (
            <path key={`${spent} ${tosses.length}`} class="flow" d={path} pathLength={1} />
          )}
        </g>
      ))}
      {arrows.map(({ arrow, label }) => (
        <SvgChips
          key={arrow.from + arrow.colour}
          colours={arrow.colour}
          faces={pair.faces}
          {...turn(label)}
        />
      ))}
      {raceStates(pair).map((state) => (
        <StateBox
          key={state.matched}
          pair={pair}
          state={state}
          isSecret={isSecret}
          isHere={state.matched === here}
          {...turn(placeOf(layout, state.matched))}
        />
      ))}
      {SIDES.map((side) => (
        <EndBox
          key={side}
          pair={pair}
          side={side}
          wins={races.wins[side]}
          isHere={pair[side] === here}
          {...turn(placeOf(layout, pair[side]))}
        />
      ))}
    </svg>
  );
}

function Box({ x, y }: Point): VNode {
  return <rect class="box" x={x - BOX.width / 2} y={y - BOX.height / 2} {...BOX} rx="8" />;
}

interface BoxProps extends Point {
  readonly pair: Pair;
  readonly isHere: boolean;
}

interface StateProps extends BoxProps {
  readonly state: RaceState;
  readonly isSecret: boolean | undefined;
}

function StateBox({ pair, state, isSecret, isHere, x, y }: StateProps): VNode {
  const bar = { x: x - 42, y: y + 22, width: 84, height: 3.5 };
  const top = isSecret ? y : y - 17;
  return (
    <g class={classNames('state', isHere && 'here')}>
      <Box x={x} y={y} />
      {state.matched ? (
        <SvgChips colours={state.matched} faces={pair.faces} x={x} y={top} />
      ) : (
        <text class="strong" x={x} y={top + 4}>
          {nameOf(pair, '')}
        </text>
      )}
      {!isSecret && (
        <>
          <text class="strong" x={x} y={y + 5}>
            {`You ${formatChance(state.user)}`}
          </text>
          <text x={x} y={y + 18}>
            {`${formatWait(state.tosses)} to go`}
          </text>
          <rect class="computer" {...bar} />
          <rect class="user" {...bar} width={bar.width * decimalOf(state.user)} />
        </>
      )}
    </g>
  );
}

/** A very bent coin can take billions of tosses, and a box has room for five digits. */
function formatWait(mean: Fraction): string {
  const tosses = decimalOf(mean);
  if (tosses < 1e5) return formatMean(mean);
  return `≈${tosses.toLocaleString('en', { notation: 'compact' })}`;
}

function EndBox({
  pair,
  side,
  wins,
  isHere,
  x,
  y,
}: BoxProps & { side: Side; wins: number }): VNode {
  return (
    <g class={classNames('state end', side, isHere && 'here')}>
      <Box x={x} y={y} />
      <SvgChips colours={pair[side]} faces={pair.faces} x={x} y={y - 16} />
      <text class="strong" x={x} y={y + 7}>
        {nameOf(pair, pair[side])}
      </text>
      <text x={x} y={y + 22}>
        {wins > 0 && `${formatCount(wins)} so far`}
      </text>
    </g>
  );
}
