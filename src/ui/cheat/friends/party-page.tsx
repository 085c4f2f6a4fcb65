import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { PartyView } from '../../../cheat/party/schemas.ts';
import { useHydrated } from '../../site/browser.ts';
import { FaultNote } from '../../site/fault.tsx';
import { NoGame } from '../no-game.tsx';
import { isAway } from './follower.ts';
import { Lobby } from './lobby.tsx';
import { PartyScreen } from './party-screen.tsx';
import { useTable } from './use-table.ts';

/** Where an invite leads: the lobby, then the game, then each rematch. */
export function PartyPage({ code }: { readonly code: string }): VNode {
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
  const { table, fault } = useTable(code);
  const title = table && titleOf(table.view);
  useEffect(() => {
    if (title) document.title = `${title} · Same Deal`;
  }, [title]);

  if (fault && !fault.canRetry) return <NoGame note={<FaultNote fault={fault} />} />;
  const Screen = table?.view.status === 'waiting' ? Lobby : PartyScreen;
  return (
    <>
      {table ? <Screen key={table.view.code} table={table} /> : <Finding />}
      <p class="reconnecting" role="status">
        {fault && 'Reconnecting…'}
      </p>
    </>
  );
}

function titleOf(view: PartyView): string {
  if (view.awaiting) return view.awaiting === 'play' ? '● Your turn!' : '● Your call!';
  if (view.status === 'finished') return 'Game over';
  return isAway(view) ? 'You are away' : `Cheat at table ${view.code}`;
}
