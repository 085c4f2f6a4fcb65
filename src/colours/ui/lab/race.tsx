import type { VNode } from 'preact';
import { parseSeed } from '../../../cards/seed.ts';
import { Downloads } from '../../../shared/ui/charts/downloads.tsx';
import { classNames } from '../../../shared/ui/class-names.ts';
import { FACES } from '../../faces.ts';
import { LONGEST_RUN } from '../../sequence.ts';
import { LabForm } from './lab-form.tsx';
import type { RaceProps } from './lab-link.tsx';
import { GuessResult, Prediction, SeeWhy } from './prediction.tsx';
import { RaceDiagram } from './race-diagram.tsx';
import { ExactFigures, Reasons } from './race-reasons.tsx';
import { RaceTable, raceCsv } from './race-table.tsx';
import { Scoreboard, TossButtons } from './toss-controls.tsx';
import { useRaces } from './use-races.ts';
import { formatChance, formatOdds, lettersOf } from './wording.tsx';

export function RaceSection({ pair, ...props }: RaceProps): VNode {
  const { races, shown, motion, isIdle } = useRaces(pair, props.lab);
  const [mine, theirs] = lettersOf(pair);
  const isSecret = props.lab.stage === 'predict';
  // A wide screen is too low for the longest races, so it gets them drawn from left to right.
  const isLong = Math.max(mine.length, theirs.length) === LONGEST_RUN;
  const diagram = { pair, races, motion, isSecret };
  return (
    <section class={classNames('race-course', isLong && 'long')} id="race">
      <div class="stack">
        <h2 tabIndex={-1}>
          {isSecret ? 'Predict: which usually comes up first?' : `The race is ${formatOdds(pair)}`}
        </h2>
        {isSecret ? (
          <Prediction pair={pair} {...props} />
        ) : (
          <p>
            <GuessResult pair={pair} {...props} />
            <ExactFigures {...pair} />
          </p>
        )}
      </div>
      <figure>
        <RaceDiagram {...diagram} />
        {isLong && <RaceDiagram {...diagram} isWide />}
      </figure>
      <div class="stack">
        <TossButtons {...props} />
        <Scoreboard pair={pair} races={races} shown={shown} isIdle={isIdle} isSecret={isSecret} />
      </div>
      {isSecret ? (
        <SeeWhy {...props} />
      ) : (
        <div class="stack">
          <Reasons {...pair} />
          <RaceTable pair={pair} races={races} />
          <LabForm
            {...props}
            name="seed"
            label="Seed of the tosses"
            button="Use it"
            parse={parseSeed}
            section="race"
          />
          <Downloads
            name={`race-${mine}-${theirs}`}
            title={`${mine} (you) against ${theirs}: the race is ${formatOdds(pair)}`}
            note={`With ${FACES[pair.faces].R.word} at ${formatChance(pair.heads)}, each box has the tosses matched, your chance from there, and the mean tosses to go.`}
            picture={<RaceDiagram pair={pair} races={races} />}
            rows={() => raceCsv(pair, races)}
          />
        </div>
      )}
    </section>
  );
}
