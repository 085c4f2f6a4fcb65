import { useEffect, useState } from 'preact/hooks';
import { fetchJson } from '../../../shared/ui/client.ts';
import type { ScorePage, ScoreRow } from '../../schemas.ts';

/** The score saved for a replay, if it has one that is not hidden. */
export async function fetchScore(replay: string): Promise<ScoreRow | undefined> {
  const answer = await fetchJson<ScorePage>(`/api/cheat/scores?${new URLSearchParams({ replay })}`);
  return answer.ok ? answer.value.scores[0] : undefined;
}

export function useSavedScore(replay: string | undefined): ScoreRow | undefined {
  const [row, setRow] = useState<ScoreRow>();
  useEffect(() => {
    if (replay) void fetchScore(replay).then(setRow);
  }, [replay]);
  return row;
}
