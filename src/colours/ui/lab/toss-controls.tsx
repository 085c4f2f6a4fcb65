import type { VNode } from 'preact';
import { formatCount, formatPercent } from '../../../shared/figures.ts';
import { formatLetters } from '../../faces.ts';
import { decimalOf } from '../../odds/fraction.ts';
import { raceChances, raceFrom } from '../../odds/race.ts';
import { MOST_TOSSES, type RaceHistory } from '../../odds/tosses.ts';
import { Chips } from '../chips.tsx';
import { DataTable } from '../data-table.tsx';
import { LabLink, type LabProps } from './lab-link.tsx';
import { formatMean, lettersOf, type Pair } from './wording.tsx';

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
  /** Holds back the exact figures. */
  readonly isSecret?: boolean;
}

/** Shows the latest race, and compares the finished races with the exact figures. */
export function Scoreboard({ pair, races, shown, isIdle, isSecret }: Props): VNode {
  const { wins, spent, tosses, latest } = races;
  const finished = wins.user + wins.computer;
  const [mine, theirs] = lettersOf(pair);
  const exact = raceChances(pair);
  const winner = spent === shown && latest && formatLetters(latest.to, pair.faces);
  const share = (count: number): string => (finished > 0 ? formatPercent(count / finished) : '–');
  const expected = (figure: string): string => (isSecret ? '?' : figure);
  const mean = raceFrom(pair, '').tosses;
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
          [`${mine} wins`, share(wins.user), expected(formatPercent(exact.user))],
          [`${theirs} wins`, share(wins.computer), expected(formatPercent(exact.computer))],
          [
            'Mean tosses',
            finished > 0 ? (spent / finished).toFixed(2) : '–',
            expected(decimalOf(mean) < 1000 ? decimalOf(mean).toFixed(2) : formatMean(mean)),
          ],
        ]}
      />
    </div>
  );
}
