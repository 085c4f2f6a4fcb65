import { useEffect, useMemo, useState } from 'preact/hooks';
import type { HeatData } from '../../colours/odds/heat-data.ts';
import { isFullPack } from '../../colours/odds/supply.ts';
import type { Length } from '../../colours/sequence.ts';
import type { CsvRow } from '../../util/csv.ts';
import { type Answer, fetchJson } from '../site/client.ts';
import type { Problem } from '../site/problem.tsx';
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
  const [fetched, setFetched] = useState<Record<string, Answer<HeatData> | undefined>>({
    [tableName(built)]: { ok: true, value: built, status: 200 },
  });
  const answer = fetched[name];
  useEffect(() => {
    if (!isBuilt || answer) return;
    void fetchJson<HeatData>(`/tables/${name}.json`).then((it) =>
      setFetched((all) => ({ ...all, [name]: it })),
    );
  }, [isBuilt, name, answer]);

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
  return {
    data: answer?.ok ? answer.value : { length, scoring, rows: [] },
    csv: undefined,
    problem: answer?.ok === false ? answer.problem : undefined,
    retry: () => setFetched({ ...fetched, [name]: undefined }),
  };
}
