import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Standing } from '../../cheat/schemas.ts';
import { capitalise } from '../../util/words.ts';
import { namePlace } from './wording.ts';

const COLUMNS = [
  { label: 'Place', order: (seat: Standing): number => seat.place ?? Number.MAX_SAFE_INTEGER },
  { label: 'Cards left', order: (seat: Standing): number => seat.cards },
  { label: 'Cheats', order: (seat: Standing): number => seat.cheats },
  { label: 'Largest cheat', order: (seat: Standing): number => seat.largestCheat },
] as const;

export function Standings({ seats }: { readonly seats: readonly Standing[] }): VNode {
  const [{ column, sign }, setSort] = useState({
    column: COLUMNS[0] as (typeof COLUMNS)[number],
    sign: 1,
  });
  const direction = sign > 0 ? 'ascending' : 'descending';
  return (
    <table class="data">
      <caption class="unseen">Standings. Each column’s button sorts by it.</caption>
      <thead>
        <tr>
          <th>Player</th>
          {COLUMNS.map((each) => (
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
          .toSorted((a, b) => sign * (column.order(a) - column.order(b)))
          .map((seat) => (
            <tr key={seats.indexOf(seat)}>
              <th scope="row">
                <bdi>{seat.name}</bdi>
              </th>
              <td>{seat.place ? capitalise(namePlace(seat.place)) : 'Lost'}</td>
              <td>{seat.cards}</td>
              <td>{seat.cheats}</td>
              <td>{seat.largestCheat}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
