import type { VNode } from 'preact';
import { SCORINGS } from '../../match-up.ts';
import { LENGTHS } from '../../sequence.ts';
import { tableName } from './heat-table.tsx';

/** Without JavaScript, each table is a page of its own. */
export function OddsLinks(): VNode {
  return (
    <nav class="unscripted table-switches" aria-label="Tables">
      <p class="actions">
        {SCORINGS.flatMap((scoring) =>
          LENGTHS.map((length) => (
            <a
              key={`${length}${scoring}`}
              class="button"
              href={`/odds/${tableName({ length, scoring })}`}
            >
              {length} by {scoring}
            </a>
          )),
        )}
      </p>
    </nav>
  );
}
