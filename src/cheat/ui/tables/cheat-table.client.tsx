import type { VNode } from 'preact';
import { useHydrated } from '../../../shared/ui/browser.ts';
import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { NoGame } from '../no-game.tsx';
import { Lobby } from './lobby.tsx';
import { TableScreen } from './table-screen.tsx';
import { useTableTitle } from './title.ts';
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
  // Once the cards are dealt, `TableScreen` sets the title in step with the felt.
  useTableTitle(table?.view.status === 'waiting' ? table.view : undefined);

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

hydrateIsland('cheat-table', TablePage);
