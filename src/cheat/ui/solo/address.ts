import { freshToken } from '../../../cards/fresh.ts';
import { splitLink } from '../../../shared/links.ts';
import { queryOf } from '../../../shared/ui/browser.ts';
import type { Move } from '../../dealer.ts';
import { parseMove } from '../../notation.ts';
import type { FinishedView } from '../../schemas.ts';
import { termsFor } from '../rules/game-terms.ts';
import { linkedChoices } from '../rules/links.ts';
import { FRAGMENTS, type SoloTerms, soloLink } from './links.ts';
import { BROWSER_ID_PREFIX, runsInBrowser, storedPosition } from './positions.ts';
import { savedGames } from './saved-games.ts';

export type GameStart = { readonly terms: SoloTerms } | { readonly code: string };

export interface AddressedGame {
  readonly id: string;
  /** Set if the game has yet to begin. */
  readonly start?: GameStart;
  readonly firstMove?: Move | undefined;
}

/** Returns the game in this page's address, or the replay if it is someone else's result. */
export function addressedGame(): AddressedGame | { readonly replay: string } {
  const { hash } = location;
  if (hash.startsWith(FRAGMENTS.result)) return resultIn(hash.slice(FRAGMENTS.result.length));
  const query = queryOf(hash.slice(hash.indexOf('?')));
  const id = BROWSER_ID_PREFIX + freshToken(64);
  if (hash.startsWith(FRAGMENTS.deal))
    return { id, start: { terms: termsFor(linkedChoices(query)) } };
  if (!hash.startsWith(FRAGMENTS.carryOn)) return { id: hash.slice(1) };
  const move = query.get('move');
  const code = splitLink(query.get('code') ?? '').path;
  return { id, start: { code }, firstMove: move ? parseMove(move) : undefined };
}

function resultIn(address: string): ReturnType<typeof addressedGame> {
  const replay = `/cheat/replay/${encodeURIComponent(address)}`;
  const id: unknown =
    history.state?.id ?? savedGames().find((it) => it.result?.replay === replay)?.id;
  const isKept = typeof id === 'string' && (!runsInBrowser(id) || storedPosition(id));
  return isKept ? { id } : { replay };
}

/** Once a game has begun, a reload or Back must find it, and not begin another. */
export function showId(id: string): void {
  history.replaceState(null, '', soloLink(id));
}

/**
 * People share a result by copying the address, and whoever has the id can save the score.
 * So the id moves into this tab's history, and the address names only the replay.
 */
export function hideId({ id, permalink }: FinishedView): void {
  if (permalink) history.replaceState({ id }, '', FRAGMENTS.result + permalink.split('/').at(-1));
}
