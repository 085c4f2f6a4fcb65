import type { VNode } from 'preact';
import { render } from 'preact';
import { guardedRender } from '../../../shared/ui/translators.ts';
import { NoGame } from '../no-game.tsx';
import { type AddressedGame, addressedGame } from './address.ts';
import { SoloScreen } from './solo-screen.tsx';
import { useGame } from './use-game.ts';

const NO_ID = { message: 'This link names no game. Start one, or resume a saved one.' };
const root = document.getElementById('table');

function Loader(addressed: AddressedGame): VNode {
  const game = useGame(addressed);
  // A new key starts the screen afresh, so turns made elsewhere are not played out.
  if (game.view)
    return (
      <SoloScreen key={game.jumps} view={game.view} isUnsaved={game.isUnsaved} connection={game} />
    );
  if (game.problem) return <NoGame problem={game.problem} onRetry={game.retry} />;
  return (
    <p class="lead no-game" role="status">
      Opening your game…
    </p>
  );
}

function open(): void {
  const game = addressedGame();
  if ('replay' in game) location.replace(game.replay);
  else if (root) {
    const screen = game.id ? <Loader key={game.id} {...game} /> : <NoGame problem={NO_ID} />;
    guardedRender(() => render(screen, root));
  }
}

addEventListener('hashchange', open);
open();
