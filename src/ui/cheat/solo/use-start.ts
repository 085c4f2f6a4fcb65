import { useEffect, useRef, useState } from 'preact/hooks';
import type { Rules } from '../../../cheat/house-rules.ts';
import type { Level } from '../../../cheat/levels.ts';
import type { GameView } from '../../../cheat/schemas.ts';
import { fetchJson } from '../../site/client.ts';
import type { Problem } from '../../site/problem.tsx';
import { soloLink } from './links.ts';
import { noteGame } from './saved-games.ts';

export interface Terms extends Rules {
  readonly level: Level;
  readonly seed?: string;
}

/** Starts a game and goes to it. It stays busy while the page leaves, or a second click would start another. */
export function useStart(terms: Terms): { start(): void; problem: Problem | undefined } {
  const [problem, setProblem] = useState<Problem>();
  const busy = useRef(false);

  useEffect(() => {
    const free = (): void => {
      busy.current = false;
    };
    addEventListener('pageshow', free);
    return () => removeEventListener('pageshow', free);
  }, []);

  async function start(): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    const answer = await fetchJson<GameView>('/api/cheat/games', terms);
    busy.current = answer.ok;
    if (!answer.ok) return setProblem(answer.problem);
    noteGame(answer.value);
    location.assign(soloLink(answer.value.id));
  }

  return { start, problem };
}
