import type { VNode } from 'preact';
import { at } from '../../../../shared/lists.ts';
import { Downloads } from '../../../../shared/ui/charts/downloads.tsx';
import { formatLetters } from '../../../faces.ts';
import { fairRace, type Race, raceChances, raceOdds, ringFrom } from '../../../odds/race.ts';
import type { Run } from '../../../sequence.ts';
import { type Point, SvgChips, Tip, widthOfChips } from '../svg-parts.tsx';
import { type Pair, type StepProps, StepTitle } from '../wording.tsx';

const [WIDTH, ROW, TOP, SPREAD] = [300, 70, 24, 92];

export function NoBestPickStep({ pair, number }: StepProps): VNode {
  const { user, faces } = pair;
  const { leadIn, ring } = ringFrom(user);
  const letters = (pick: Run): string => formatLetters(pick, faces);
  const chain = [...leadIn, ...ring];
  const picture = <Ring {...pair} />;
  return (
    <section class="columns even">
      <div class="stack">
        <StepTitle number={number}>{`No pick of ${user.length} is best`}</StepTitle>
        <p>
          So why not pick {letters(at(chain, 1))} yourself? Because it has a start to be stolen too.
          Every pick has.
        </p>
        <p>
          Go from best reply to best reply: {chain.map(letters).join(', ')}, and then{' '}
          <b>{letters(at(ring, 0))} again</b>. Each beats the one before, and yet they go round in a
          ring.
        </p>
        <p>
          It is rock, paper, scissors, where one player has to show their hand first. Whoever picks
          second can always be the favourite.
        </p>
      </div>
      <figure class="stack">
        {picture}
        <figcaption class="hint">
          Each arrow runs from a best reply to the pick that it beats.
        </figcaption>
        <Downloads
          name={`ring-${user.length}`}
          title={`Penney’s game has no best pick of ${user.length}`}
          note="Each arrow runs from a best reply to the pick that it beats, with the odds."
          picture={picture}
          rows={() =>
            racesRound(user).map((picks) => ({
              user: letters(picks.user),
              computer: letters(picks.computer),
              p_computer: raceChances(picks).computer,
            }))
          }
        />
      </figure>
    </section>
  );
}

/** Each pick of the ring, with the reply that beats it. */
function racesRound(start: Run): Race[] {
  const { ring } = ringFrom(start);
  return ring.map((user, index) =>
    fairRace({ user, computer: at(ring, (index + 1) % ring.length) }),
  );
}

/** The picks run down the left side and up the right. A ring always has an even number of them. */
export function Ring({ user: start, faces }: Pair): VNode {
  const races = racesRound(start);
  const rows = races.length / 2;
  const placeOf = (pick: Run): Point => {
    const index = races.findIndex(({ user }) => user === pick);
    return index < rows
      ? { x: WIDTH / 2 - SPREAD, y: TOP + ROW * index }
      : { x: WIDTH / 2 + SPREAD, y: TOP + ROW * (races.length - 1 - index) };
  };
  const beats = races.map((race) => {
    const odds = raceOdds(race);
    return { ...race, label: `${odds.computer[0]} to ${odds.user[0]}` };
  });
  const words = beats.map(
    ({ user, computer, label }) =>
      `${formatLetters(computer, faces)} beats ${formatLetters(user, faces)} ${label}.`,
  );
  return (
    <svg
      class="ring sketch"
      viewBox={`0 0 ${WIDTH} ${TOP + ROW * (rows - 1) + 16}`}
      role="img"
      aria-label={words.join(' ')}
    >
      {beats.map(({ user, computer, label }) => (
        <g key={user}>
          <RingArrow
            from={placeOf(computer)}
            to={placeOf(user)}
            gap={widthOfChips(user.length) / 2 + 6}
            label={label}
          />
          <SvgChips colours={user} faces={faces} {...placeOf(user)} />
        </g>
      ))}
    </svg>
  );
}

interface ArrowProps {
  readonly from: Point;
  readonly to: Point;
  /** How far from a pick's centre a horizontal arrow stops. */
  readonly gap: number;
  readonly label: string;
}

function RingArrow({ from, to, gap, label }: ArrowProps): VNode {
  const [across, down] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const tip = { x: to.x - across * gap, y: to.y - down * 14 };
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return (
    <g class="arrow">
      <path
        class="line"
        stroke-width="1.5"
        d={`M${from.x + across * gap} ${from.y + down * 14}L${tip.x - across * 7} ${tip.y - down * 7}`}
      />
      <Tip {...tip} heading={(Math.atan2(down, across) * 180) / Math.PI} />
      <text x={middle.x - down * 32} y={down ? middle.y + 4 : middle.y - 8}>
        {label}
      </text>
    </g>
  );
}
