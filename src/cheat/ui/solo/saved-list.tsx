import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate } from '../../../shared/ui/browser.ts';
import { useStored } from '../../../shared/ui/use-stored.ts';
import { plural } from '../../../shared/words.ts';
import { ignoreRepeats } from '../ignore-repeats.ts';
import { namePlace } from '../wording.ts';
import { soloLink } from './links.ts';
import { runsInBrowser } from './positions.ts';
import { forgetGame, nameSolo, type SavedGame, savedGames } from './saved-games.ts';

export function SavedList(): VNode | null {
  const games = useStored(savedGames) ?? [];
  if (games.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>Your games</h2>
      <ul class="saved">
        {games.map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </ul>
    </section>
  );
}

/** A forgotten game keeps its row, so that the next one does not slide under the pointer. */
function Row({ game }: { readonly game: SavedGame }): VNode {
  const [isForgotten, setForgotten] = useState(false);

  function forget(): void {
    const loss = lossOf(game);
    if (loss && !confirm(`Forget this game? ${loss}`)) return;
    forgetGame(game.id);
    setForgotten(true);
  }

  return (
    <li>
      <span>
        <b role="status">{isForgotten ? 'Forgotten' : stateOf(game)}</b>{' '}
        <span class="hint">
          {nameSolo(game)} · {plural(game.turns, 'turn')} · {formatDate(game.date)}
        </span>
      </span>
      {!isForgotten && (
        <>
          <a class="button" href={soloLink(game.id)}>
            {game.finished ? 'Result' : 'Resume'}
          </a>
          <button type="button" class="quiet" onClick={ignoreRepeats(forget)}>
            Forget
          </button>
        </>
      )}
    </li>
  );
}

function stateOf({ finished, result }: SavedGame): string {
  if (!result) return finished ? 'Finished' : 'In play';
  if (result.place === 1) return result.isScoreOwed ? 'Won, score not saved' : 'Won';
  return result.place ? `Came ${namePlace(result.place)}` : 'Lost';
}

function lossOf({ id, finished, result }: SavedGame): string | undefined {
  if (!finished)
    return runsInBrowser(id)
      ? 'Nothing could bring it back.'
      : 'Only its link could bring it back.';
  if (!result) return 'If it has a score that you have not saved, that goes too.';
  return result.isScoreOwed ? 'You won it, and have not saved your score.' : undefined;
}
