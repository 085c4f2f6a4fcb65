import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatGap, formatPercent } from '../../../../shared/figures.ts';
import { at } from '../../../../shared/lists.ts';
import { Downloads } from '../../../../shared/ui/charts/downloads.tsx';
import { cardPicks, otherSide, type Picks, type Side } from '../../../match-up.ts';
import type { Chances } from '../../../odds/chances.ts';
import { curveOf } from '../../../odds/curve.ts';
import { decimalOf } from '../../../odds/fraction.ts';
import { oddsOf } from '../../../odds/odds.ts';
import { fairRace, raceChances, raceFrom } from '../../../odds/race.ts';
import {
  FULL_PACK,
  formatSupply,
  LARGEST_SIZE,
  SMALLEST_SIZE,
  type Supply,
} from '../../../odds/supply.ts';
import { formatOdds, lettersOf, type StepProps, StepTitle } from '../wording.tsx';

const coins = (size: number): Supply => ({ source: 'coins', size });
const GAMES = [coins(10), coins(26), coins(52), FULL_PACK, coins(104), coins(208)];
const ROW = 46;

/** The chances in games of several lengths, keyed by a name such as `52 tosses`. */
export function gamesOf(picks: Picks): Map<string, Chances> {
  const matchUp = { ...picks, scoring: 'tricks' } as const;
  const curve = curveOf(matchUp, coins(LARGEST_SIZE));
  const over = ({ source, size }: Supply): Chances =>
    source === 'coins' ? at(curve, size - SMALLEST_SIZE) : oddsOf(matchUp).probability;
  return new Map([
    ['One race', { ...raceChances(fairRace(picks)), draw: 0 }],
    ...GAMES.map((supply): [string, Chances] => [formatSupply(supply), over(supply)]),
  ]);
}

interface ResultRates {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

const edgeOf = ({ wins, losses }: ResultRates): number => wins - losses;

function describe(rates: ResultRates): string {
  return `wins ${formatPercent(rates.wins)} and loses ${formatPercent(rates.losses)}, an edge of ${formatGap(edgeOf(rates))} points`;
}

function trendOf(first: ResultRates, last: ResultRates, rival: string): string {
  const change = (
    of: (rates: ResultRates) => number,
    format = (it: number): string => formatPercent(it),
  ): string => {
    const [from, to] = [format(of(first)), format(of(last))];
    return from === to
      ? `stays at ${to}`
      : `${of(last) > of(first) ? 'rises' : 'falls'} from ${from} to ${to}`;
  };
  return [
    `From 10 tosses to 208, that edge ${change(edgeOf, formatGap)}.`,
    `${rival}’s chance of winning ${change((it) => it.losses)},`,
    `and the chance of a draw ${change((it) => it.draws)}.`,
  ].join(' ');
}

/** For a fair coin, and picks that the game with cards takes. */
export function LongGamesStep({ pair, number }: StepProps): VNode {
  const { user, computer } = cardPicks(pair) as Picks;
  const games = useMemo(() => gamesOf({ user, computer }), [user, computer]);
  const race = raceChances(pair);
  const side = race.user > race.computer ? 'user' : 'computer';
  const [mine, theirs] = lettersOf(pair);
  const [name, rival] = side === 'user' ? [mine, theirs] : [theirs, mine];
  const over = (supply: Supply): ResultRates => {
    const chances = games.get(formatSupply(supply)) as Chances;
    return { wins: chances[side], losses: chances[otherSide(side)], draws: chances.draw };
  };
  const oneRace = formatGap(race[side] - race[otherSide(side)]);
  const races = Math.floor(FULL_PACK.size / decimalOf(raceFrom(pair, '').tosses));
  const legend = `From the left: ${name} wins, a draw in grey, ${rival} wins.`;
  const picture = <RepeatBars games={games} side={side} name={name} />;
  return (
    <section class="columns even">
      <div class="stack">
        <StepTitle number={number}>A game repeats the race</StepTitle>
        <p>
          The card game does not stop at one race. Each trick is a race, 52 cards have room for
          about {races}, and whoever takes more of them wins.
        </p>
        <p>
          A pick’s edge is its wins less its losses. One race is {formatOdds(pair)}, so {name} has
          an edge of {oneRace} points. Over 52 tosses,{' '}
          <b>
            {name} {describe(over(coins(52)))}
          </b>
          . Over 208, it {describe(over(coins(208)))}.
        </p>
        <p>{trendOf(over(coins(10)), over(coins(208)), rival)}</p>
        <p>
          With 52 cards, {name} {describe(over(FULL_PACK))}. A pack is not quite a coin, because its
          cards are not put back.{' '}
          <a href={`/odds?user=${user}&computer=${computer}#sizes`}>
            Compare the two at every size
          </a>
          .
        </p>
      </div>
      <figure class="stack">
        {picture}
        <figcaption class="hint">{legend}</figcaption>
        <Downloads
          name={`repeats-${mine}-${theirs}`}
          title={`${mine} against ${theirs}: one race, and longer games`}
          note={legend}
          picture={picture}
          rows={() =>
            [...games].map(([game, chances]) => ({
              game,
              p_user: chances.user,
              p_computer: chances.computer,
              p_draw: chances.draw,
            }))
          }
        />
      </figure>
    </section>
  );
}

interface BarsProps {
  readonly games: Map<string, Chances>;
  readonly side: Side;
  readonly name: string;
  /** If this is given, the chart is drawn at this width and then scaled, text included. */
  readonly width?: number;
}

export function RepeatBars({ games, side, name, width }: BarsProps): VNode {
  const words = [...games].map(([game, chances]) => `${game}: ${formatPercent(chances[side])}.`);
  const height = ROW * games.size;
  const wide = (share: number): string => `${(100 * share).toFixed(2)}%`;
  return (
    <svg
      class="repeats"
      {...(width ? { viewBox: `0 0 ${width} ${height}` } : { height })}
      role="img"
      aria-label={`How often ${name} wins. ${words.join(' ')}`}
    >
      {[...games].map(([game, chances], row) => {
        const bar = { y: ROW * row + 22, height: 16 };
        return (
          <g key={game}>
            <text y={bar.y - 6}>{game}</text>
            <text class="strong" x="100%" y={bar.y - 6} text-anchor="end">
              {`${name} ${formatPercent(chances[side])}`}
            </text>
            <rect class={otherSide(side)} width="100%" {...bar} />
            <rect class="draw" width={wide(chances[side] + chances.draw)} {...bar} />
            <rect class={side} width={wide(chances[side])} {...bar} />
          </g>
        );
      })}
    </svg>
  );
}
