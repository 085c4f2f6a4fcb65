import type { VNode } from 'preact';
import { formatLetters } from '../../../faces.ts';
import { SIDES } from '../../../match-up.ts';
import { raceOdds, waitAlone } from '../../../odds/race.ts';
import { allSequences } from '../../../sequence.ts';
import { Chips } from '../../chips.tsx';
import { DataTable } from '../../data-table.tsx';
import { lettersOf, type Pair, StepTitle } from '../wording.tsx';

export function WaitTimesStep(pair: Pair): VNode {
  const { user, computer, faces } = pair;
  const { length } = user;
  const [mine, theirs] = lettersOf(pair);
  const reds = (count: number): string => formatLetters('R'.repeat(count), faces);
  const picks = allSequences(length);
  const odds = raceOdds(pair);
  const slowerWins = (waitAlone(user) - waitAlone(computer)) * (odds.user - odds.computer) > 0;
  return (
    <section class="columns even">
      <div class="stack">
        <StepTitle number={1}>Equally likely is not equally quick</StepTitle>
        <p>
          Toss a coin {length} times, and every pick has the same chance: 1 in {picks.length}. But
          toss it until your pick comes up, and some picks keep you waiting.
        </p>
        <p>
          A pick that overlaps itself comes in clumps: {reds(length + 1)} holds {reds(length)}{' '}
          twice. It comes no more often in all, so the gaps between its clumps are longer.
        </p>
        <p>
          Alone,{' '}
          <b>
            {mine} takes {waitAlone(user)} tosses
          </b>{' '}
          on average, and{' '}
          <b>
            {theirs} takes {waitAlone(computer)}
          </b>
          . {slowerWins ? 'Yet here the slower pick is the favourite!' : 'That is only half of it.'}{' '}
          A race also turns on how the picks overlap each other.
        </p>
      </div>
      <WaitsTable {...pair} />
    </section>
  );
}

export function WaitsTable(pair: Pair): VNode {
  const { user, faces } = pair;
  const picks = allSequences(user.length);
  const waits = [...new Set(picks.map(waitAlone))].sort((a, b) => a - b);
  const picksWith = (wait: number): VNode[] =>
    picks
      .filter((pick) => waitAlone(pick) === wait)
      .map((pick) => (
        <span key={pick} class={SIDES.find((side) => pair[side] === pick)}>
          <Chips sequence={pick} faces={faces} />
        </span>
      ));
  const rows = waits.map((wait) => [wait, picksWith(wait)]);
  return <DataTable class="waits" columns={['Mean wait', 'Picks']} rows={rows} />;
}
