import type { VNode } from 'preact';
import { NoGame } from '../no-game.tsx';
import { SoloScreen } from './solo-screen.tsx';
import { useGame } from './use-game.ts';

const NO_ID = { message: 'This link names no game. Start one, or resume a saved one.' };

export function SoloLoader({ id }: { readonly id: string }): VNode {
  return id ? <Loader id={id} /> : <NoGame problem={NO_ID} />;
}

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
