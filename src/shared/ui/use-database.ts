import { useEffect, useState } from 'preact/hooks';
import { fetchJson } from './client.ts';

/** `unreachable` means that the server did not answer, so it may or may not have a database. */
export type DatabaseState = 'present' | 'absent' | 'unreachable';

async function askServer(): Promise<DatabaseState> {
  const answer = await fetchJson<{ readonly present: boolean }>('/api/database');
  if (!answer.ok) return 'unreachable';
  return answer.value.present ? 'present' : 'absent';
}

/** Whether this site has a database, or undefined until the first answer. Asking does not wake it. */
export function useDatabase(): DatabaseState | undefined {
  const [state, setState] = useState<DatabaseState>();
  useEffect(() => {
    let latest: Promise<DatabaseState> | undefined;
    async function show(answer: Promise<DatabaseState>): Promise<void> {
      latest = answer;
      const answered = await answer;
      // The network may have come or gone while this answer was on its way.
      if (latest === answer) setState(answered);
    }
    const listening = new AbortController();
    addEventListener('online', () => show(askServer()), listening);
    addEventListener('offline', () => show(Promise.resolve('unreachable')), listening);
    void show(askServer());
    return () => listening.abort();
  }, []);
  return state;
}
