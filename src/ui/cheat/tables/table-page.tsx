import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { FinishedTableView, TableView } from '../../../cheat/tables/schemas.ts';
import { isolate } from '../../../util/words.ts';
import { useHydrated } from '../../site/browser.ts';
import { ProblemNote } from '../../site/problem.tsx';
import { NoGame } from '../no-game.tsx';
import { winnerOf } from '../replay/replay-words.ts';
import { Lobby } from './lobby.tsx';
import { isAway } from './polling.ts';
import { TableScreen } from './table-screen.tsx';
import { useTable } from './use-table.ts';

const QUIET = 'Updates are paused. Tap or press a key to resume.';

const NEWS_MS = 6000;

/** Where an invite leads: the lobby, then the game, then each rematch. */
export function TablePage({ code }: { readonly code: string }): VNode {
  return useHydrated() ? <Followed code={code} /> : <Finding />;
}

function Finding(): VNode {
  return (
    <p class="lead no-game scripted" role="status">
      Finding the table…
    </p>
  );
}

function Followed({ code }: { readonly code: string }): VNode {
  const { table, problem, isQuiet } = useTable(code);
  const news = useNews(table?.last);
  const title = table && titleOf(table.view);
  useEffect(() => {
    if (title) document.title = `${title} · Same Deal`;
  }, [title]);

  if (problem && !problem.canRetry) return <NoGame note={<ProblemNote problem={problem} />} />;
  const Screen = table?.view.status === 'waiting' ? Lobby : TableScreen;
  return (
    <>
      {table ? <Screen key={table.view.code} table={table} /> : <Finding />}
      <p class="banner" role="status">
        {isQuiet ? QUIET : problem ? 'Reconnecting…' : news}
      </p>
    </>
  );
}

/** One quick tap on Rematch may take the others away before they have seen who won. */
function useNews(last: FinishedTableView | undefined): string {
  const [told, setTold] = useState<FinishedTableView>();
  useEffect(() => {
    const timer = setTimeout(() => setTold(last), NEWS_MS);
    return () => clearTimeout(timer);
  }, [last]);
  return last && last !== told ? `${isolate(winnerOf(last.seats).name)} won. Rematch!` : '';
}

function titleOf(view: TableView): string {
  if (view.awaiting) return view.awaiting === 'play' ? '● Your turn!' : '● Your call!';
  if (view.status === 'finished') return 'Game over';
  if (view.status === 'waiting' && view.deadline && view.seat === view.host) return '● Your deal!';
  return isAway(view) ? 'You are away' : `Cheat at table ${view.code}`;
}
