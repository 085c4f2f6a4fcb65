import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { DELETE, type FetchOptions } from '../../../shared/ui/client.ts';
import type { Poller } from '../../../shared/ui/poller.ts';
import type { Problem } from '../../../shared/ui/problem.tsx';
import { savedToken } from '../../../shared/ui/tokens.ts';
import { useAction } from '../../../shared/ui/use-action.ts';
import { useListeners } from '../../../shared/ui/use-listeners.ts';
import { usePoller } from '../../../shared/ui/use-poller.ts';
import type { TableView } from '../../tables/schemas.ts';
import {
  forgetSeat,
  recoverToken,
  type SeatToken,
  saveSeat,
  seatTokenAt,
  showInvite,
} from './own-seat.ts';
import { type TableUpdate, tablePoller } from './polling.ts';
import { type LastGame, useLastGame } from './use-last-game.ts';

export interface LiveTable extends TableUpdate, Omit<LastGame, 'leave'> {
  readonly seatToken: SeatToken;
  /** True while polls are failing, so the view may be out of date. */
  readonly isCutOff: boolean;
  /** True if this page had a seat and has lost it. */
  readonly isUnseated: boolean;
  readonly send: Poller<TableView>['send'];
  /** Tells the table that this page is closing, so that it does not wait for the player. */
  reportClosing(): void;
  /** Moves this page to a seat that it has just been given. */
  sit(token: string | undefined): void;
}

interface TableState {
  readonly table: LiveTable | undefined;
  /** A problem that cannot be retried is permanent. */
  readonly problem: Problem | undefined;
  readonly isQuiet: boolean;
}

/** Polls a table, and moves on to each of its rematches. */
export function useTable(codes: readonly string[]): TableState {
  const [seatToken, setSeatToken] = useState(() => seatTokenAt(codes));
  const [update, setUpdate] = useState<TableUpdate>();
  const [problem, setProblem] = useState<Problem>();
  const [isQuiet, onQuiet] = useState(false);
  const [isUnseated, setUnseated] = useState(false);
  const { leave, ...lastGame } = useLastGame(update?.view);
  // True when the page moved to a rematch by itself, which must not mark an away player as back.
  const wasRedirected = useRef(false);
  const isLeaving = useRef(false);

  function onUpdate(next: TableUpdate): void {
    const { view } = next;
    if (view.seat === null) void recoverToken(view).then((token) => token && sit(token));
    else saveSeat(seatToken, view);
    // Another tab of this player's has closed, but this one is open, so they are not away.
    if (view.seats[view.seat ?? -1]?.closed && !view.rematch && !isLeaving.current)
      void poller.send('/away', undefined, DELETE);
    if (view.status === 'finished' && view.rematch) {
      wasRedirected.current = !next.isBack;
      leave(view);
      setSeatToken({
        code: view.rematch,
        token: seatToken.token ?? seatTokenAt([view.rematch]).token,
      });
    } else setUpdate(next);
  }

  function onProblem(found: Problem | undefined): void {
    if (found?.code === 'unknown-token') {
      forgetSeat(seatToken);
      // The player may have left and joined again, with a new token.
      const token = savedToken('player', seatToken.code)?.token;
      setUnseated(!token);
      setSeatToken({ ...seatToken, token });
    } else setProblem(found);
  }

  function sit(token: string | undefined): void {
    setUnseated(false);
    setSeatToken({ ...seatToken, token });
  }

  /** Takes up a seat that another tab has joined. */
  function shareSeat(): void {
    const { token } = seatTokenAt([seatToken.code]);
    if (token && !seatToken.token) sit(token);
  }

  const poller = useMemo(
    () => tablePoller(seatToken, { onUpdate, onProblem, onQuiet }),
    [seatToken],
  );
  usePoller(poller, wasRedirected.current ? undefined : 'returned');
  useLayoutEffect(() => {
    showInvite(seatToken);
    wasRedirected.current = false;
  }, [seatToken]);

  function reportClosing(): void {
    const { code, token } = seatToken;
    isLeaving.current = true;
    // Firefox before 133 drops a `fetch` as the page goes.
    if (token)
      navigator.sendBeacon(`/api/cheat/tables/${code}/closed`, new URLSearchParams({ token }));
  }

  useListeners({
    // Outside a game there is no timer to notice a closed page, so say that we have gone. During
    // one, the page may only be reloading, and the timer covers it.
    pagehide: () => update?.view.status !== 'playing' && reportClosing(),
    pageshow: () => {
      isLeaving.current = false;
    },
    hashchange: () => setSeatToken(seatTokenAt([seatToken.code])),
    storage: shareSeat,
  });

  const { send } = poller;
  const isCutOff = problem !== undefined;
  return {
    table: update && {
      ...update,
      seatToken,
      isUnseated,
      isCutOff,
      send,
      sit,
      reportClosing,
      ...lastGame,
    },
    problem,
    isQuiet,
  };
}

export interface TableAction {
  readonly problem: Problem | undefined;
  /** Resolves to true if the request succeeded. */
  act(path: string, body?: object, sending?: FetchOptions): Promise<boolean>;
}

export function useTableAction({ send }: LiveTable): TableAction {
  const { problem, run } = useAction();
  return { problem, act: (...request) => run(() => send(...request)) };
}
