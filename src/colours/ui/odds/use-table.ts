import { useEffect, useMemo, useState } from 'preact/hooks';
import type { CsvRow } from '../../../shared/csv.ts';
import { fetchJson } from '../../../shared/ui/client.ts';
import type { Problem } from '../../../shared/ui/problem.tsx';
import { useAction } from '../../../shared/ui/use-action.ts';
import type { HeatData } from '../../odds/heat-data.ts';
import { isFullPack } from '../../odds/supply.ts';
import type { Length } from '../../sequence.ts';
import { tableName } from './heat-table.tsx';
import type { OddsSelection } from './selection.ts';
import { useCountingJob } from './use-counting-job.ts';

interface OddsTableState {
  /** Rows that have not arrived yet are missing. */
  readonly data: HeatData;
  /** This is undefined for the full pack, whose CSVs are static files. */
  readonly csv: readonly CsvRow[] | undefined;
  readonly problem: Problem | undefined;
  retry(): void;
}

/**
 * Fetches a prebuilt table for the full pack. For any other supply, a worker counts the table,
 * starting with the chosen row.
 */
export function useTable(
  { user, scoring, supply }: OddsSelection,
  built: HeatData,
  workerUrl: string,
): OddsTableState {
  const length = user.length as Length;
  const name = tableName({ length, scoring });
  const isBuilt = isFullPack(supply);
  const [fetched, setFetched] = useState({ [tableName(built)]: built });
  const { problem, retry, run } = useAction(name);
  useEffect(() => {
    if (!isBuilt || fetched[name]) return;
    void run(
      () => fetchJson<HeatData>(`/tables/${name}.json`),
      (result) => result.ok && setFetched((all) => ({ ...all, [name]: result.value })),
    );
  }, [isBuilt, name]);

  // Choosing another square must not start the table again.
  const first = useMemo(() => user, [name, supply.source, supply.size]);
  const { parts, ...counting } = useCountingJob(
    workerUrl,
    isBuilt ? undefined : { kind: 'table', first, scoring, supply },
  );

  if (!isBuilt) {
    const rows = parts.toSorted((a, b) => a.user.localeCompare(b.user, 'en'));
    return { data: { length, scoring, rows }, csv: rows.flatMap(({ csv }) => csv), ...counting };
  }
  return { data: fetched[name] ?? { length, scoring, rows: [] }, csv: undefined, problem, retry };
}
