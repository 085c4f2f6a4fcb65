import type { VNode } from 'preact';
import { formatLetters } from '../../../faces.ts';
import { otherSide, SIDES } from '../../../match-up.ts';
import { isFair } from '../../../odds/coin.ts';
import { compareFractions, type Fraction } from '../../../odds/fraction.ts';
import { chanceOfRun, favouriteOf, waitAlone } from '../../../odds/race.ts';
import { allRuns, LONGEST_RUN, type Run } from '../../../sequence.ts';
import { matchedLength } from '../../../tricks.ts';
import { Chips } from '../../chips.tsx';
import { DataTable } from '../../data-table.tsx';
import { formatMean, lettersOf, type Pair, type StepProps, StepTitle } from '../wording.tsx';

export function WaitTimesStep({ pair, number }: StepProps): VNode {
  const { user, computer, heads } = pair;
  const [mine, theirs] = lettersOf(pair);
  const [myWait, theirWait] = [waitAlone(user, heads), waitAlone(computer, heads)];
  const isParadox =
    compareFractions(chanceOfRun(user, heads), chanceOfRun(computer, heads)) === 0 &&
    compareFractions(myWait, theirWait) !== 0;
  return (
    <section class="columns even">
      <div class="stack">
        <StepTitle number={number}>
          {isParadox ? 'Equally likely is not equally quick' : 'How long each pick takes alone'}
        </StepTitle>
        {SIDES.map((side) => (
          <p key={side}>{describeOverlap(pair, pair[side])}</p>
        ))}
        <p>
          Alone,{' '}
          <b>
            {mine} takes {formatMean(myWait)} tosses
          </b>{' '}
          on average, and{' '}
          <b>
            {theirs} takes {formatMean(theirWait)}
          </b>
          . {compareWithRace(pair)} A race also turns on how the picks overlap each other.
        </p>
      </div>
      <WaitsTable {...pair} />
    </section>
  );
}

function describeOverlap({ heads, faces }: Pair, run: Run): string {
  const [ways, all] = chanceOfRun(run, heads);
  const overlap = matchedLength(run, run.slice(1));
  const start = `In the long run, ${formatLetters(run, faces)} comes once in ${formatMean([all, ways])} tosses.`;
  return overlap > 0
    ? `${start} But it overlaps itself: ${formatLetters(run + run.slice(overlap), faces)} holds it twice. So it comes in clumps, and the wait for the first is longer.`
    : `${start} It cannot overlap itself, so that is also the wait for the first.`;
}

function compareWithRace(pair: Pair): string {
  const side = favouriteOf(pair);
  if (!side) return 'Their race is even.';
  const waitOf = (run: Run): Fraction => waitAlone(run, pair.heads);
  const slower = compareFractions(waitOf(pair[side]), waitOf(pair[otherSide(side)]));
  if (slower === 0) return 'The waits are equal, yet the race is not even.';
  return slower > 0
    ? 'Yet here the slower pick is the favourite!'
    : 'Here the quicker pick is the favourite, but that is only half of it.';
}

/** Lists every pick of the length where they fall into a few rows, and otherwise only these two. */
export function WaitsTable(pair: Pair): VNode {
  const { user, computer, heads, faces } = pair;
  const isFew = isFair(heads) && user.length === computer.length && user.length < LONGEST_RUN;
  const waits = (isFew ? allRuns(user.length) : [user, computer])
    .map((pick) => ({ pick, wait: waitAlone(pick, heads) }))
    .sort((a, b) => compareFractions(a.wait, b.wait));
  const rows = [...new Set(waits.map(({ wait }) => formatMean(wait)))].map((mean) => [
    mean,
    waits
      .filter(({ wait }) => formatMean(wait) === mean)
      .map(({ pick }) => (
        <span key={pick} class={SIDES.find((side) => pair[side] === pick)}>
          <Chips sequence={pick} faces={faces} />
        </span>
      )),
  ]);
  return <DataTable class="waits" columns={['Mean wait', 'Picks']} rows={rows} />;
}
