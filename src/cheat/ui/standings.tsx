import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalise } from '../../shared/words.ts';
import type { Standing } from '../schemas.ts';
import { namePlace } from './wording.ts';

/** `wins` is the running score of a table of friends. */
type StandingRow = Standing & { readonly wins?: number };

interface StandingColumn {
  readonly label: string;
  order(seat: StandingRow): number;
}

const PLACE: StandingColumn = {
  label: 'Place',
  order: (seat) => seat.place ?? Number.MAX_SAFE_INTEGER,
};
const COUNTS: readonly StandingColumn[] = [
  { label: 'Cards left', order: (seat) => seat.cards },
  { label: 'Cheats', order: (seat) => seat.cheats },
];
const LARGEST: StandingColumn = { label: 'Largest cheat', order: (seat) => seat.largestCheat };
const WINS: StandingColumn = { label: 'Wins so far', order: (seat) => seat.wins ?? 0 };

export function Standings({ seats }: { readonly seats: readonly StandingRow[] }): VNode {
  const [{ column, sign }, setSort] = useState({ column: PLACE, sign: 1 });
  const counts = [...COUNTS, seats.some((seat) => 'wins' in seat) ? WINS : LARGEST];
  const direction = sign > 0 ? 'ascending' : 'descending';
  return (
    <table class="data standings">
      <caption class="unseen">Standings. Each column’s button sorts by it.</caption>
      <thead>
        <tr>
          <th>Player</th>
          {[PLACE, ...counts].map((each) => (
            <th key={each.label} aria-sort={each === column ? direction : undefined}>
              <button
                type="button"
                class="quiet"
                onClick={() => setSort({ column: each, sign: each === column ? -sign : 1 })}
              >
                {each.label}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {seats
          .toSorted((a, b) => sign * (column.order(a) - column.order(b)) || a.cards - b.cards)
          .map((seat) => (
            <tr key={seats.indexOf(seat)}>
              <th scope="row">
                <bdi>{seat.name}</bdi>
              </th>
              <td>{seat.place ? capitalise(namePlace(seat.place)) : 'Lost'}</td>
              {counts.map(({ label, order }) => (
                <td key={label}>{order(seat)}</td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}
