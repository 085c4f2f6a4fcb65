import { useEffect, useMemo, useState } from 'preact/hooks';
import type { CsvRow } from '../../../shared/csv.ts';
import { fetchJson } from '../../../shared/ui/client.ts';
import type { Problem } from '../../../shared/ui/problem.tsx';
import { useAction } from '../../../shared/ui/use-action.ts';
import type { HeatData } from '../../odds/heat-data.ts';
import { isFullPack } from '../../odds/supply.ts';
import type { Length } from '../../sequence.ts';
import { tableName } from './heat-table.tsx';
import type { Question } from './question.ts';
import { useCounted } from './use-counted.ts';

interface Table {
  /** It lacks the rows that have not come yet. */
  readonly data: HeatData;
  /** For a table that is counted here. The full pack's have files of their own. */
  readonly csv: readonly CsvRow[] | undefined;
  readonly problem: Problem | undefined;
  retry(): void;
}

/** The build counts the full pack's tables. A worker counts any other, from the chosen row. */
export function useTable(
  { user, scoring, supply }: Question,
  built: HeatData,
  workerUrl: string,
): Table {
  const length = user.length as Length;
  const name = tableName({ length, scoring });
  const isBuilt = isFullPack(supply);
  const [fetched, setFetched] = useState({ [tableName(built)]: built });
  const { problem, retry, run } = useAction(name);
  useEffect(() => {
    if (!isBuilt || fetched[name]) return;
    void run(
      () => fetchJson<HeatData>(`/tables/${name}.json`),
      (answer) => answer.ok && setFetched((all) => ({ ...all, [name]: answer.value })),
    );
  }, [isBuilt, name]);

  // Choosing another square must not start the table again.
  const first = useMemo(() => user, [name, supply.source, supply.size]);
  const { parts, ...counting } = useCounted(
    workerUrl,
    isBuilt ? undefined : { kind: 'table', first, scoring, supply },
  );

  if (!isBuilt) {
    const rows = parts.toSorted((a, b) => a.user.localeCompare(b.user, 'en'));
    return { data: { length, scoring, rows }, csv: rows.flatMap(({ csv }) => csv), ...counting };
  }
  return { data: fetched[name] ?? { length, scoring, rows: [] }, csv: undefined, problem, retry };
}
