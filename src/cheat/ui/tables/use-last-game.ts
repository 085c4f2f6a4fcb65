import { useEffect, useRef, useState } from 'preact/hooks';
import { type ApiResult, fetchJson } from '../../../shared/ui/client.ts';
import type { FinishedTableView, TableView } from '../../tables/schemas.ts';

export interface LastGame {
  /** The game that this is a rematch of. */
  readonly last: FinishedTableView | undefined;
  /** True if somebody else's rematch moved this page away from that game's result. */
  readonly wasMovedOn: boolean;
  markRematchRequested(): void;
  leave(finished: FinishedTableView): void;
}

export function useLastGame(view: TableView | undefined, token: string | undefined): LastGame {
  const [{ last, wasMovedOn }, setLeft] = useState<Partial<LastGame>>({});
  const requestedFrom = useRef<string>();
  const previous = view?.previous;

  useEffect(() => {
    if (!previous || (previous === last?.code && last.seat !== null)) return;
    void fetchGame(previous, token).then((answer) => answer.ok && setLeft({ last: answer.value }));
  }, [previous, token]);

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

/** Someone who joined after that game has no seat at it, and gets an onlooker's view. */
async function fetchGame(code: string, token?: string): Promise<ApiResult<FinishedTableView>> {
  const path = `/api/cheat/tables/${code}`;
  const answer = await fetchJson<FinishedTableView>(path, undefined, { token });
  return !answer.ok && answer.problem.code === 'unknown-token' ? fetchJson(path) : answer;
}
