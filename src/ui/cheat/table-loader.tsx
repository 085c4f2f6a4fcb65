import type { VNode } from 'preact';
import { FaultNote } from '../site/fault.tsx';
import { TableScreen } from './table.tsx';
import { useGame } from './use-game.ts';

const NO_ID = { message: 'This link names no game. Start one, or resume a saved one.' };

export function TableLoader({ id }: { readonly id: string }): VNode {
  return id ? <Loader id={id} /> : <NoGame note={<FaultNote fault={NO_ID} />} />;
}

function Loader({ id }: { readonly id: string }): VNode {
  const game = useGame(id);
  if (game.view) return <TableScreen game={game} view={game.view} />;
  if (game.fault) return <NoGame note={<FaultNote fault={game.fault} onRetry={game.retry} />} />;
  return (
    <p class="lead" role="status">
      Fetching your game…
    </p>
  );
}

function NoGame({ note }: { readonly note: VNode }): VNode {
  return (
    <div class="narrow stack">
      {note}
      <p>
        <a class="button primary" href="/cheat">
          Go to the Cheat menu
        </a>
      </p>
    </div>
  );
}
