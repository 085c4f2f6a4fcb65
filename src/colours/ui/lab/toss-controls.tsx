import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseSeed } from '../../../cards/seed.ts';
import { formatCount, formatPercent } from '../../../shared/figures.ts';
import { type Problem, ProblemNote, problemIn } from '../../../shared/ui/problem.tsx';
import { TextField } from '../../../shared/ui/text-field.tsx';
import { formatLetters } from '../../faces.ts';
import { decimalOf, raceChances, raceFrom } from '../../odds/race.ts';
import { MOST_TOSSES, type RaceHistory } from '../../odds/tosses.ts';
import { Chips } from '../chips.tsx';
import { DataTable } from '../data-table.tsx';
import { LabLink, type LabProps } from './lab-link.tsx';
import { lettersOf, type Pair } from './wording.tsx';

const MOST_CHIPS = 8;

export function TossButtons(props: LabProps): VNode {
  const more = (count: number): { tosses: number } => ({
    tosses: Math.min(MOST_TOSSES, props.lab.tosses + count),
  });
  return (
    <p class="actions toss-buttons">
      <LabLink {...props} to={more(1)} class="button primary">
        Toss one
      </LabLink>
      {[10, 1000].map((count) => (
        <LabLink key={count} {...props} to={more(count)} class="button">
          <span class="unseen">Toss </span>
          {formatCount(count)}
        </LabLink>
      ))}
      <LabLink {...props} to={{ tosses: 0 }} class="button">
        Clear
      </LabLink>
    </p>
  );
}

interface Props {
  readonly pair: Pair;
  readonly races: RaceHistory;
  readonly shown: number;
  /** False while tosses are being animated, so that a screen reader does not announce each one. */
  readonly isIdle: boolean;
}

/** Shows the latest race, and compares the finished races with the exact figures. */
export function Scoreboard({ pair, races, shown, isIdle }: Props): VNode {
  const { wins, spent, tosses, latest } = races;
  const finished = wins.user + wins.computer;
  const [mine, theirs] = lettersOf(pair);
  const exact = raceChances(pair);
  const winner = spent === shown && latest && formatLetters(latest.to, pair.faces);
  const share = (count: number): string => (finished > 0 ? formatPercent(count / finished) : '–');
  return (
    <div class="scoreboard">
      <p class="latest" role="status" aria-busy={!isIdle}>
        <span>
          {shown === 0
            ? 'No tosses yet.'
            : `Toss ${formatCount(shown)}${shown === MOST_TOSSES ? ' (the limit)' : ''}`}
        </span>
        {tosses.length > MOST_CHIPS && '…'}
        {shown > 0 && <Chips sequence={tosses.slice(-MOST_CHIPS).join('')} faces={pair.faces} />}
        {winner && <span class="unseen">{`${winner} wins.`}</span>}
      </p>
      <DataTable
        columns={[finished === 1 ? '1 race' : `${formatCount(finished)} races`, 'Seen', 'Expected']}
        rows={[
          [`${mine} wins`, share(wins.user), formatPercent(exact.user)],
          [`${theirs} wins`, share(wins.computer), formatPercent(exact.computer)],
          [
            'Mean tosses',
            finished > 0 ? (spent / finished).toFixed(2) : '–',
            decimalOf(raceFrom(pair, '').tosses).toFixed(2),
          ],
        ]}
      />
    </div>
  );
}

export function SeedForm({ lab, onChange }: LabProps): VNode {
  const [text, setText] = useState<string>(lab.seed);
  const [problem, setProblem] = useState<Problem>();
  const { user, computer = '', faces, tosses } = lab;

  function onSubmit(event: Event): void {
    event.preventDefault();
    setProblem(problemIn(() => onChange({ ...lab, seed: parseSeed(text) })));
  }

  return (
    <form class="stack" action="/why#race" onSubmit={onSubmit}>
      <input type="hidden" name="user" value={formatLetters(user, faces)} />
      <input type="hidden" name="computer" value={computer} />
      <input type="hidden" name="tosses" value={tosses} />
      <div class="row">
        <TextField
          name="seed"
          label="Seed of the tosses"
          value={text}
          invalid={Boolean(problem)}
          onInput={setText}
        />
        <button type="submit">Use it</button>
      </div>
      <ProblemNote problem={problem} />
    </form>
  );
}
