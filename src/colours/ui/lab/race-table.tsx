import type { VNode } from 'preact';
import type { CsvRow } from '../../../shared/csv.ts';
import { sum } from '../../../shared/lists.ts';
import { FACES } from '../../faces.ts';
import { decimalOf, formatFraction } from '../../odds/fraction.ts';
import { type RaceState, raceStates } from '../../odds/race.ts';
import type { RaceHistory } from '../../odds/tosses.ts';
import { DataTable } from '../data-table.tsx';
import { nameOf, type Pair } from './wording.tsx';

/** `next` names the box that each colour leads to. `visits` counts the tosses made from here. */
interface RaceRow extends RaceState {
  readonly name: string;
  readonly next: readonly string[];
  readonly visits: number;
}

function rowsOf(pair: Pair, { traffic }: RaceHistory): RaceRow[] {
  return raceStates(pair).map((state) => {
    const arrows = traffic.filter(({ from }) => from === state.matched);
    return {
      ...state,
      name: nameOf(pair, state.matched),
      next: arrows.map(({ to }) => nameOf(pair, to)),
      visits: sum(arrows.map(({ count }) => count)),
    };
  });
}

/** A text alternative to the diagram. */
export function RaceTable({ pair, races }: { pair: Pair; races: RaceHistory }): VNode {
  const { R, B } = FACES[pair.faces];
  return (
    <details class="fold">
      <summary>The diagram as a table</summary>
      <div>
        <DataTable
          class="exact"
          columns={['Matched', `After ${R.word}`, `After ${B.word}`, 'Your chance', 'Tosses to go']}
          rows={rowsOf(pair, races).map(({ name, next, user, tosses }) => [
            name,
            ...next,
            formatFraction(user),
            formatFraction(tosses),
          ])}
        />
      </div>
    </details>
  );
}

export function raceCsv(pair: Pair, races: RaceHistory): CsvRow[] {
  const { R, B } = FACES[pair.faces];
  return rowsOf(pair, races).map(({ name, next, user, tosses, visits }) => ({
    matched: name,
    [`after_${R.word}`]: next[0],
    [`after_${B.word}`]: next[1],
    p_user: decimalOf(user),
    tosses_to_go: decimalOf(tosses),
    tosses_made: visits,
    [`p_${R.word}`]: decimalOf(pair.heads),
  }));
}
