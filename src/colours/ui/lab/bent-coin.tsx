import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatPercent } from '../../../shared/figures.ts';
import { Downloads } from '../../../shared/ui/charts/downloads.tsx';
import { FACES, formatLetters } from '../../faces.ts';
import { checkChance } from '../../links/lab.ts';
import { otherSide, SIDES } from '../../match-up.ts';
import { type FavouriteChange, favouritesOf, PERCENTS, raceAt } from '../../odds/favourites.ts';
import { decimalOf } from '../../odds/fraction.ts';
import { raceChances } from '../../odds/race.ts';
import { Axes, BOTTOM, heightOf, LEFT, pointAt, RIGHT, TOP } from '../odds/axes.tsx';
import { LabForm } from './lab-form.tsx';
import type { RaceProps } from './lab-link.tsx';
import { lettersOf, type Pair } from './wording.tsx';

/** What holds for a pair of runs across all coins. */
interface CoinCurve {
  readonly points: readonly { percent: number; user: number; computer: number }[];
  readonly favourites: readonly FavouriteChange[];
}

export function BentCoin({ pair, ...props }: RaceProps): VNode {
  const curve: CoinCurve = useMemo(
    () => ({
      points: PERCENTS.map((percent) => ({ percent, ...raceChances(raceAt(pair, percent)) })),
      favourites: favouritesOf(pair),
    }),
    [pair.user, pair.computer],
  );
  const [mine, theirs] = lettersOf(pair);
  const heads = FACES[pair.faces].R.word;
  const picture = <CoinChart pair={pair} {...curve} />;
  return (
    <section class="columns even" id="coin">
      <div class="stack">
        <h2>Bend the coin</h2>
        <p>{describeFavourites(pair, curve.favourites)}</p>
        <p class="scripted">Drag the slider by the picks, or type a chance.</p>
        <LabForm
          {...props}
          lab={{ ...props.lab, computer: pair.computer }}
          name="heads"
          label={`Chance of ${heads}, as 0.6, 2/3 or 60%`}
          button="Bend it"
          parse={checkChance}
          section="coin"
        />
      </div>
      <figure class="stack">
        {picture}
        <Downloads
          name={`coins-${mine}-${theirs}`}
          title={`${mine} against ${theirs}, with every coin`}
          note="Each pick’s chance of coming up first."
          picture={picture}
          rows={() =>
            curve.points.map(({ percent, user, computer }) => ({
              [`p_${heads}`]: percent / 100,
              p_user: user,
              p_computer: computer,
            }))
          }
        />
      </figure>
    </section>
  );
}

function describeFavourites(pair: Pair, [first, ...changes]: CoinCurve['favourites']): string {
  const letters = (run: string): string => formatLetters(run, pair.faces);
  const heads = FACES[pair.faces].R.word;
  if (!first) return 'This race is even with every coin.';
  if (changes.length === 0) {
    return `From 1% ${heads} to 99%, ${letters(pair[otherSide(first.side)])} is never the favourite.`;
  }
  return [
    `At 1% ${heads}, ${letters(pair[first.side])} is the favourite.`,
    ...changes.map(
      ({ side, percent, isExact }) =>
        `At ${isExact ? 'exactly' : 'about'} ${percent}% the race is even, and then ${letters(pair[side])} takes over.`,
    ),
  ].join(' ');
}

const x = (percent: number): number => LEFT + ((RIGHT - LEFT) * percent) / 100;

function CoinChart({ pair, points, favourites }: CoinCurve & { readonly pair: Pair }): VNode {
  const now = { x: x(100 * decimalOf(pair.heads)), ...raceChances(pair) };
  // Every other point is enough for a smooth line, and keeps the page light.
  const line = points
    .filter(({ percent }) => percent % 2 === 1)
    .map(({ percent, user }) => pointAt(x(percent), user))
    .join(' ');
  return (
    <svg
      class="plot coin-chart"
      viewBox="0 -34 510 346"
      role="img"
      aria-label="Each pick’s chance with every coin. The text says where the favourite changes."
    >
      <Axes
        x={x}
        ticks={[0, 25, 50, 75, 100]}
        label={`Chance of ${FACES[pair.faces].R.word} (%)`}
      />
      <line class="chosen" x1={now.x} x2={now.x} y1={TOP} y2={BOTTOM} />
      {SIDES.map((side, column) => (
        <g key={side} class={side}>
          {/* The two chances add up to 1, so the reply's curve is the user's upside down. */}
          <polyline
            class="curve"
            points={line}
            transform={column ? `matrix(1 0 0 -1 0 ${TOP + BOTTOM})` : undefined}
          />
          <circle cx={now.x} cy={heightOf(now[side])} r="6" />
          <path class="curve" d={`M${LEFT + 220 * column} -18h28`} />
          <text x={LEFT + 220 * column + 34} y="-12">
            {`${formatLetters(pair[side], pair.faces)} ${formatPercent(now[side])}`}
          </text>
        </g>
      ))}
      {favourites.slice(1).map(({ percent, isExact }) => (
        <g key={percent} class="change">
          <circle cx={x(percent)} cy={heightOf(0.5)} r="8" />
          <path d={`M${x(percent)} ${heightOf(0.5) + 8}v72`} />
          <text x={x(percent)} y={heightOf(0.5) + 98}>
            {`${isExact ? '' : '≈'}${percent}%`}
          </text>
        </g>
      ))}
    </svg>
  );
}
