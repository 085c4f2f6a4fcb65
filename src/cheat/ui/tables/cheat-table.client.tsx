import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useHydrated } from '../../../shared/ui/browser.ts';
import { hydrateIsland } from '../../../shared/ui/island.tsx';
import type { TableView } from '../../tables/schemas.ts';
import { NoGame } from '../no-game.tsx';
import { Lobby } from './lobby.tsx';
import { isAway } from './polling.ts';
import { TableScreen } from './table-screen.tsx';
import { useTable } from './use-table.ts';

const QUIET = 'Updates are paused. Tap or press a key to resume.';

/** The page for an invite, which shows the lobby, then the game, then each rematch. */
export function TablePage({ codes }: { readonly codes: readonly string[] }): VNode {
  return useHydrated() ? <TableLoader codes={codes} /> : <LoadingNotice />;
}

function LoadingNotice(): VNode {
  return (
    <p class="lead no-game scripted" role="status">
      Finding the table…
    </p>
  );
}

function TableLoader({ codes }: { readonly codes: readonly string[] }): VNode {
  const { table, problem, isQuiet } = useTable(codes);
  const title = table && titleOf(table.view);
  useEffect(() => {
    if (title) document.title = `${title} · Same Deal`;
  }, [title]);

  if (problem && !problem.canRetry) return <NoGame problem={problem} />;
  const Screen = table?.view.status === 'waiting' ? Lobby : TableScreen;
  return (
    <>
      {table ? <Screen key={table.view.code} table={table} /> : <LoadingNotice />}
      <p class="banner" role="status">
        {isQuiet ? QUIET : problem && 'Reconnecting…'}
      </p>
    </>
  );
}

function titleOf(view: TableView): string {
  if (view.awaiting) return view.awaiting === 'play' ? '● Your turn!' : '● Your call!';
  if (view.status === 'finished') return 'Game over';
  if (view.status === 'waiting' && view.deadline && view.seat === view.host) return '● Your deal!';
  return isAway(view) ? 'You are away' : `Cheat at table ${view.code}`;
}

hydrateIsland('cheat-table', TablePage);
