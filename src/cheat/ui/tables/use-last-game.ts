import { useEffect, useRef, useState } from 'preact/hooks';
import { fetchJson } from '../../../shared/ui/client.ts';
import type { FinishedTableView, TableView } from '../../tables/schemas.ts';

export interface LastGame {
  /** The game that this is a rematch of. */
  readonly last: FinishedTableView | undefined;
  /** True if somebody else's rematch moved this page away from that game's result. */
  readonly wasMovedOn: boolean;
  markRematchRequested(): void;
  leave(finished: FinishedTableView): void;
}

export function useLastGame(view: TableView | undefined): LastGame {
  const [{ last, wasMovedOn }, setLeft] = useState<Partial<LastGame>>({});
  const requestedFrom = useRef<string>();
  const previous = view?.previous;

  useEffect(() => {
    if (!previous || previous === last?.code) return;
    void fetchJson<FinishedTableView>(`/api/cheat/tables/${previous}`).then(
      (answer) => answer.ok && setLeft({ last: answer.value }),
    );
  }, [previous]);

  // The lobby shows the last result itself, so it must not appear again after the deal.
  const isInLobby = view?.status === 'waiting';
  useEffect(() => {
    if (isInLobby) setLeft({ last });
  }, [isInLobby]);

  return {
    last,
    wasMovedOn: wasMovedOn === true,
    markRematchRequested() {
      requestedFrom.current = view?.code;
    },
    leave: (finished) =>
      setLeft({ last: finished, wasMovedOn: requestedFrom.current !== finished.code }),
  };
}
