import type { VNode } from 'preact';
import { formatCount } from '../../../shared/figures.ts';
import { classNames } from '../../../shared/ui/class-names.ts';
import { SIDES, type Side } from '../../match-up.ts';
import { decimalOf, type RaceState, raceStates } from '../../odds/race.ts';
import type { RaceHistory } from '../../odds/tosses.ts';
import { nameColour } from '../../sequence.ts';
import { BOX, heightFor, placeOf, shapeOf, WIDTH } from './race-layout.ts';
import { type Point, SvgChips, Tip } from './svg-parts.tsx';
import { formatFraction, formatMean, lettersOf, nameOf, type Pair } from './wording.tsx';

/** Arrows stay thin until there are enough tosses for their widths to mean something. */
const FULL_TRAFFIC = 20;

interface Props {
  readonly pair: Pair;
  readonly races: RaceHistory;
  /** `toss` animates only the latest toss, and `rush` animates a stream along every used arrow. */
  readonly motion?: 'toss' | 'rush' | undefined;
}

export function RaceDiagram({ pair, races, motion }: Props): VNode {
  const { traffic, latest, tosses, spent } = races;
  const busiest = Math.max(FULL_TRAFFIC, ...traffic.map(({ count }) => count));
  const arrows = traffic.map((arrow) => ({
    arrow,
    share: arrow.count / busiest,
    ...shapeOf(pair, arrow),
  }));
  const here = motion === 'rush' ? undefined : (latest?.to ?? '');
  return (
    <svg
      class="race sketch"
      viewBox={`0 0 ${WIDTH} ${heightFor(pair)}`}
      role="img"
      aria-label={`The race of ${lettersOf(pair).join(' against ')}. A table below says the same.`}
    >
      {arrows.map(({ arrow, share, path, tip }) => (
        <g key={arrow.from + arrow.colour} class={`arrow ${nameColour(arrow.colour)}`}>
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
          {...label}
        />
      ))}
      {raceStates(pair).map((state) => (
        <StateBox key={state.matched} pair={pair} state={state} isHere={state.matched === here} />
      ))}
      {SIDES.map((side) => (
        <EndBox
          key={side}
          pair={pair}
          side={side}
          wins={races.wins[side]}
          isHere={pair[side] === here}
        />
      ))}
    </svg>
  );
}

function Box({ x, y }: Point): VNode {
  return <rect class="box" x={x - BOX.width / 2} y={y - BOX.height / 2} {...BOX} rx="8" />;
}

interface BoxProps {
  readonly pair: Pair;
  readonly isHere: boolean;
}

function StateBox({ pair, state, isHere }: BoxProps & { state: RaceState }): VNode {
  const { x, y } = placeOf(pair, state.matched);
  const bar = { x: x - 42, y: y + 22, width: 84, height: 3.5 };
  return (
    <g class={classNames('state', isHere && 'here')}>
      <Box x={x} y={y} />
      {state.matched ? (
        <SvgChips colours={state.matched} faces={pair.faces} x={x} y={y - 17} />
      ) : (
        <text class="strong" x={x} y={y - 13}>
          {nameOf(pair, '')}
        </text>
      )}
      <text class="strong" x={x} y={y + 5}>
        {`You ${formatFraction(state.user)}`}
      </text>
      <text x={x} y={y + 18}>
        {`${formatMean(state.tosses)} to go`}
      </text>
      <rect class="computer" {...bar} />
      <rect class="user" {...bar} width={bar.width * decimalOf(state.user)} />
    </g>
  );
}

function EndBox({ pair, side, wins, isHere }: BoxProps & { side: Side; wins: number }): VNode {
  const { x, y } = placeOf(pair, pair[side]);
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
