import { type ApiResult, fetchJson } from '../../../shared/ui/client.ts';
import { type Action, useAction } from '../../../shared/ui/use-action.ts';
import type { GameView } from '../../schemas.ts';
import type { GameTerms } from '../rules/game-terms.ts';
import { soloLink } from './links.ts';
import { saveGame } from './saved-games.ts';

export interface SoloTerms extends GameTerms {
  readonly seed?: string;
}

interface StartAction extends Pick<Action, 'problem'> {
  start(): void;
}

/** Starts a game and goes to it. It stays busy while the page leaves, or a second click would start another. */
export function useStart(terms: SoloTerms, onStarted?: (game: GameView) => void): StartAction {
  const { problem, run } = useAction();
  const request = (): Promise<ApiResult<GameView>> => fetchJson('/api/cheat/games', terms);
  function open(answer: ApiResult<GameView>): unknown {
    if (!answer.ok) return undefined;
    onStarted?.(answer.value);
    saveGame(answer.value, terms.seed);
    return goTo(answer.value);
  }
  return { start: () => run(request, open), problem };
}

/** The promise settles only if the visitor comes Back to this page. */
function goTo(game: GameView): Promise<unknown> {
  location.assign(soloLink(game.id));
  return new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
}
