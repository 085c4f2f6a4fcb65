import type { VNode } from 'preact';
import { Downloads } from '../../../shared/ui/charts/downloads.tsx';
import type { LabProps } from './lab-link.tsx';
import { RaceDiagram } from './race-diagram.tsx';
import { RaceTable, raceCsv } from './race-table.tsx';
import { Scoreboard, SeedForm, TossButtons } from './toss-controls.tsx';
import { useRaces } from './use-races.ts';
import { formatOdds, lettersOf, type Pair } from './wording.tsx';

export function Race({ pair, ...props }: LabProps & { readonly pair: Pair }): VNode {
  const { races, shown, motion, isIdle } = useRaces(pair, props.lab);
  const [mine, theirs] = lettersOf(pair);
  return (
    <section class="race-course" id="race">
      <div class="stack">
        <h2>The race is {formatOdds(pair)}</h2>
        <p>
          Each box is how much of a pick the latest tosses match, with your exact chance from there
          and the mean number of tosses to go. Every toss follows an arrow.
        </p>
      </div>
      <figure>
        <RaceDiagram pair={pair} races={races} motion={motion} />
      </figure>
      <div class="stack">
        <TossButtons {...props} />
        <Scoreboard pair={pair} races={races} shown={shown} isIdle={isIdle} />
        <p>
          Look at where a miss leads. It can keep your progress, lose it, or hand it to the other
          side. After a win, the next race starts afresh.
        </p>
        <RaceTable pair={pair} races={races} />
        <SeedForm {...props} />
        <Downloads
          name={`race-${mine}-${theirs}`}
          title={`${mine} (you) against ${theirs}: the race is ${formatOdds(pair)}`}
          note="Each box has the tosses matched, your chance from there, and the mean tosses to go."
          picture={<RaceDiagram pair={pair} races={races} />}
          rows={() => raceCsv(pair, races)}
        />
      </div>
    </section>
  );
}
