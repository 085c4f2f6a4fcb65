import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { otherSide, type Picks, type Side } from '../../../colours/match-up.ts';
import type { Chances } from '../../../colours/odds/chances.ts';
import { curveOf } from '../../../colours/odds/curve.ts';
import { oddsOf } from '../../../colours/odds/odds.ts';
import { decimalOf, raceChances, raceFrom } from '../../../colours/odds/race.ts';
import {
  FULL_PACK,
  formatSupply,
  LARGEST_SIZE,
  SMALLEST_SIZE,
  type Supply,
} from '../../../colours/odds/supply.ts';
import { percent } from '../../../util/figures.ts';
import { at } from '../../../util/lists.ts';
import { Downloads } from '../../charts/downloads.tsx';
import { formatOdds, lettersOf, type Pair, StepTitle } from '../wording.tsx';

const coins = (size: number): Supply => ({ source: 'coins', size });
const GAMES = [coins(10), coins(26), coins(52), FULL_PACK, coins(104), coins(208)];
const ROW = 46;

/** By the game's name, such as `52 tosses`. */
export function gamesOf(picks: Picks): Map<string, Chances> {
  const matchUp = { ...picks, scoring: 'tricks' } as const;
  const curve = curveOf(matchUp, coins(LARGEST_SIZE));
  const over = ({ source, size }: Supply): Chances =>
    source === 'coins' ? at(curve, size - SMALLEST_SIZE) : oddsOf(matchUp).probability;
  return new Map([
    ['One race', { ...raceChances(picks), draw: 0 }],
    ...GAMES.map((supply): [string, Chances] => [formatSupply(supply), over(supply)]),
  ]);
}

export function Repeating(pair: Pair): VNode {
  const { user, computer } = pair;
  const games = useMemo(() => gamesOf({ user, computer }), [user, computer]);
  const race = raceChances(pair);
  const side = race.user > race.computer ? 'user' : 'computer';
  const [mine, theirs] = lettersOf(pair);
  const [name, rival] = side === 'user' ? [mine, theirs] : [theirs, mine];
  const wins = (supply: Supply, winner: Side = side): string =>
    percent(games.get(formatSupply(supply))?.[winner] ?? 0);
  const races = Math.floor(FULL_PACK.size / decimalOf(raceFrom(pair, '').tosses));
  const picture = <RepeatBars games={games} side={side} name={name} />;
  return (
    <section class="columns even">
      <div class="stack">
        <StepTitle number={5}>Repeating the race squeezes out the luck</StepTitle>
        <p>
          The card game does not stop at one race. Each trick is a race, 52 cards have room for
          about {races}, and whoever takes more of them wins.
        </p>
        <p>
          {race.user === race.computer
            ? 'These two picks are level in one race, so there is little edge to grow. With another reply, luck could decide one race, but less and less often most of them.'
            : 'The weaker pick can be lucky once. The more races there are, the less often it is lucky in most of them.'}{' '}
          One race is {formatOdds(pair)}. Over 52 tosses,{' '}
          <b>
            {name} wins {wins(coins(52))}
          </b>{' '}
          of games and loses {wins(coins(52), otherSide(side))}. Over 208, it wins{' '}
          {wins(coins(208))}.
        </p>
        <p>
          With 52 cards it wins {wins(FULL_PACK)}. A pack is not quite a coin, because its cards are
          not put back.{' '}
          <a href={`/odds?user=${user}&computer=${computer}#sizes`}>
            Compare the two at every size
          </a>
          .
        </p>
      </div>
      <figure class="stack">
        {picture}
        <figcaption class="hint">
          From the left: {name} wins, a draw in grey, {rival} wins.
        </figcaption>
        <Downloads
          name={`repeats-${mine}-${theirs}`}
          title={`${mine} against ${theirs}: one race, and longer games`}
          note={`From the left: ${name} wins, a draw in grey, ${rival} wins.`}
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

export function RepeatBars({
  games,
  side,
  name,
  width,
}: {
  games: Map<string, Chances>;
  side: Side;
  name: string;
  /** With this, it is drawn so wide and then scaled, text and all. */
  width?: number;
}): VNode {
  const words = [...games].map(([game, chances]) => `${game}: ${percent(chances[side])}.`);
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
              {`${name} ${percent(chances[side])}`}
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
