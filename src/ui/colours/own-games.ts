import { useLayoutEffect, useState } from 'preact/hooks';
import type { Picked } from '../../colours/match-up.ts';
import { useListeners } from '../site/use-listeners.ts';
import { type Counted, countGames } from './tally.tsx';

const MARK = '#dealt';

/**
 * A link that deals ends with this. A fragment rides through the redirect, and so tells the new page
 * that its game is the visitor's own and not a friend's, and how the computer picked.
 */
export function justDealt(picked: Picked): string {
  return `${MARK}=${picked}`;
}

/** Counts games that the visitor has just dealt. It gives how the computer picked, if the games are theirs. */
export function useOwnGames(games: readonly Counted[]): Picked | undefined {
  const [picked, setPicked] = useState<Picked>();
  useLayoutEffect(() => {
    const [mark, how] = location.hash.split('=');
    if (mark === MARK) {
      countGames(games);
      history.replaceState({ picked: how }, '', location.pathname);
    }
    const known = (history.state as { picked?: unknown } | null)?.picked;
    setPicked((['random', 'best', 'named'] as const).find((each) => each === known));
  }, []);
  // A link within the page makes a new entry in the history, which starts with no state.
  useListeners({ hashchange: () => history.replaceState({ picked }, '') });
  return picked;
}
