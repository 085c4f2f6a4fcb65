import type { FinishedView } from '../../schemas.ts';
import { savedGames } from './saved-games.ts';

const RESULT = '#result-';

/** The id is secret, so it goes in the fragment, which browsers send in no request or referrer. */
export function soloLink(id: string): string {
  return `/cheat/table#${id}`;
}

export function replayPath(permalink: string): string {
  return new URL(permalink).pathname;
}

/**
 * People share a result by copying the address, and whoever has the id can save the score.
 * So the id moves into this tab's history, and the address names only the replay.
 */
export function hideId({ id, permalink }: FinishedView): void {
  history.replaceState({ id }, '', RESULT + permalink.split('/').at(-1));
}

/** Returns the game id in this page's address, or the replay if it is someone else's result. */
export function linkedGame(): { readonly id: string } | { readonly replay: string } {
  const { hash } = location;
  if (!hash.startsWith(RESULT)) return { id: hash.slice(1) };
  const replay = `/cheat/replay/${encodeURIComponent(hash.slice(RESULT.length))}`;
  const id: unknown =
    history.state?.id ?? savedGames().find((it) => it.result?.replay === replay)?.id;
  return typeof id === 'string' ? { id } : { replay };
}
