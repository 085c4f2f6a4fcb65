import type { VNode } from 'preact';
import { render } from 'preact';
import { guardedRender } from '../../../shared/ui/translators.ts';
import { NoGame } from '../no-game.tsx';
import { linkedGame } from './links.ts';
import { SoloScreen } from './solo-screen.tsx';
import { useGame } from './use-game.ts';

const NO_ID = { message: 'This link names no game. Start one, or resume a saved one.' };
const root = document.getElementById('table');

function Loader({ id }: { readonly id: string }): VNode {
  const game = useGame(id);
  // A new key starts the screen afresh, so turns made elsewhere are not played out.
  if (game.view) return <SoloScreen key={game.jumps} view={game.view} connection={game} />;
  if (game.problem) return <NoGame problem={game.problem} onRetry={game.retry} />;
  return (
    <p class="lead no-game" role="status">
      Fetching your game…
    </p>
  );
}

function open(): void {
  const game = linkedGame();
  if ('replay' in game) location.replace(game.replay);
  else if (root) {
    const screen = game.id ? <Loader key={game.id} id={game.id} /> : <NoGame problem={NO_ID} />;
    guardedRender(() => render(screen, root));
  }
}

addEventListener('hashchange', open);
open();
