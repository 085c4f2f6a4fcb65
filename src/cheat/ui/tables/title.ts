import { useEffect } from 'preact/hooks';
import type { TableView } from '../../tables/schemas.ts';
import { isAway } from './polling.ts';

/** Names the browser's tab. While the felt `isBehind` the view, the title gives nothing away. */
export function useTableTitle(view: TableView | undefined, isBehind = false): void {
  const title = view && titleOf(view, isBehind);
  useEffect(() => {
    if (title) document.title = `${title} · Same Deal`;
  }, [title]);
}

function titleOf(view: TableView, isBehind: boolean): string {
  const plain = isAway(view) ? 'You are away' : `Cheat at table ${view.code}`;
  if (isBehind) return plain;
  if (view.awaiting) return view.awaiting === 'play' ? '● Your turn!' : '● Your call!';
  if (view.status === 'finished') return 'Game over';
  if (view.status === 'waiting' && view.deadline && view.seat === view.host) return '● Your deal!';
  return plain;
}
