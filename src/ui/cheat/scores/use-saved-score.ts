import { useEffect, useState } from 'preact/hooks';
import type { ScorePage, ScoreRow } from '../../../cheat/schemas.ts';
import { fetchJson } from '../../site/client.ts';

/** The score saved for a replay, if it has one that is not hidden. Given no link, it asks nothing. */
export function useSavedScore(replay: string | undefined): ScoreRow | undefined {
  const [row, setRow] = useState<ScoreRow>();
  useEffect(() => {
    if (!replay) return;
    void fetchJson<ScorePage>(`/api/cheat/scores?${new URLSearchParams({ replay })}`).then(
      (answer) => answer.ok && setRow(answer.value.scores[0]),
    );
  }, [replay]);
  return row;
}
