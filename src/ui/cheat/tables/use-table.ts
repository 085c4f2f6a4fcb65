import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { FinishedTableView, TableView } from '../../../cheat/tables/schemas.ts';
import type { Sending } from '../../site/client.ts';
import type { Poller } from '../../site/poller.ts';
import type { Problem } from '../../site/problem.tsx';
import { useAction } from '../../site/use-action.ts';
import { useListeners } from '../../site/use-listeners.ts';
import { usePoller } from '../../site/use-poller.ts';
import {
  forgetSeat,
  lostToken,
  type SeatToken,
  saveSeat,
  seatTokenAt,
  showInvite,
} from './own-seat.ts';
import { type TableUpdate, tablePoller } from './polling.ts';

export interface LiveTable extends TableUpdate {
  readonly seatToken: SeatToken;
  /** True if this page had a seat, and it has gone. */
  readonly isUnseated: boolean;
  /** The game that this page left for a rematch. */
  readonly last: FinishedTableView | undefined;
  readonly send: Poller<TableView>['send'];
  /** Tells the table not to wait, as the page goes. */
  stepAway(): void;
  /** Moves this page to a seat that it has just been given. */
  sit(token: string | undefined): void;
}

interface Following {
  readonly table: LiveTable | undefined;
  /** Unless it can be retried, it is for good. */
  readonly problem: Problem | undefined;
  readonly isQuiet: boolean;
}

/** Follows a table, and each rematch after it. */
export function useTable(code: string): Following {
  const [seatToken, setSeatToken] = useState(() => seatTokenAt(code));
  const [update, setUpdate] = useState<TableUpdate>();
  const [problem, setProblem] = useState<Problem>();
  const [isQuiet, onQuiet] = useState(false);
  const [isUnseated, setUnseated] = useState(false);
  const [last, setLast] = useState<FinishedTableView>();
  // True when the page moved to a rematch by itself, which must not mark an away player as back.
  const isCarried = useRef(false);

  function onUpdate(next: TableUpdate): void {
    const { view } = next;
    if (view.seat === null) void lostToken(view).then((token) => token && sit(token));
    else saveSeat(seatToken, view);
    if (view.status === 'finished' && view.rematch) {
      isCarried.current = !next.isBack;
      setLast(view);
      setSeatToken({
        code: view.rematch,
        token: seatToken.token ?? seatTokenAt(view.rematch).token,
      });
    } else setUpdate(next);
  }

  function onProblem(found: Problem | undefined): void {
    if (found?.code === 'unknown-token') {
      forgetSeat(seatToken);
      setUnseated(true);
      setSeatToken({ ...seatToken, token: undefined });
    } else setProblem(found);
  }

  function sit(token: string | undefined): void {
    setUnseated(false);
    setSeatToken({ ...seatToken, token });
  }

  /** Another tab may have joined. */
  function shareSeat(): void {
    const { token } = seatTokenAt(seatToken.code);
    if (token && !seatToken.token) sit(token);
  }

  const poller = useMemo(
    () => tablePoller(seatToken, { onUpdate, onProblem, onQuiet }),
    [seatToken],
  );
  usePoller(poller, isCarried.current ? undefined : 'returned');
  useLayoutEffect(() => {
    showInvite(seatToken);
    isCarried.current = false;
  }, [seatToken]);

  function stepAway(): void {
    if (seatToken.token) void poller.send('/away', {}, { keepalive: true });
  }

  useListeners({
    // Outside a game there is no timer to notice a closed page, so say that we have gone. During
    // one, the page may only be reloading, and the timer covers it.
    pagehide: () => update?.view.status !== 'playing' && stepAway(),
    hashchange: () => setSeatToken(seatTokenAt(seatToken.code)),
    storage: shareSeat,
  });

  const { send } = poller;
  return {
    table: update && { ...update, seatToken, isUnseated, last, send, sit, stepAway },
    problem,
    isQuiet,
  };
}

export interface Acting {
  readonly problem: Problem | undefined;
  /** True if it was done. */
  act(path: string, body?: object, sending?: Sending): Promise<boolean>;
}

export function useAct({ send }: LiveTable): Acting {
  const { problem, run } = useAction();
  return { problem, act: (...request) => run(() => send(...request)) };
}
