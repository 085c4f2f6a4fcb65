import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { FinishedTableView } from '../../../cheat/tables/schemas.ts';
import type { Sending } from '../../site/client.ts';
import type { Problem } from '../../site/problem.tsx';
import { useListeners } from '../../site/use-listeners.ts';
import { Follower, type TableUpdate } from './follower.ts';
import {
  forgetSeat,
  lostToken,
  type SeatToken,
  saveSeat,
  seatTokenAt,
  showInvite,
} from './own-seat.ts';

export interface LiveTable extends TableUpdate {
  readonly seatToken: SeatToken;
  /** True if this page had a seat, and it has gone. */
  readonly isUnseated: boolean;
  /** The game that this page left for a rematch. */
  readonly last: FinishedTableView | undefined;
  send: Follower['send'];
  /** Tells the table not to wait, as the page goes. */
  stepAway(): void;
  /** Moves this page to a seat that it has just been given. */
  sit(token: string | undefined): void;
}

interface Following {
  readonly table: LiveTable | undefined;
  /** Unless it can be retried, it is for good. */
  readonly problem: Problem | undefined;
}

/** Follows a table, and each rematch after it. */
export function useTable(code: string): Following {
  const [seatToken, setSeatToken] = useState(() => seatTokenAt(code));
  const [update, setUpdate] = useState<TableUpdate>();
  const [problem, setProblem] = useState<Problem>();
  const [isUnseated, setUnseated] = useState(false);
  const [last, setLast] = useState<FinishedTableView>();
  // Being carried along to a rematch is no sign that someone who was away has come back.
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

  const follower = useMemo(() => new Follower(seatToken, { onUpdate, onProblem }), [seatToken]);
  useLayoutEffect(() => {
    showInvite(seatToken);
    void follower.run(isCarried.current ? undefined : 'returned');
    isCarried.current = false;
    return () => follower.end();
  }, [follower]);

  function stepAway(): void {
    if (seatToken.token) void follower.send('/away', {}, { keepalive: true });
  }

  useListeners({
    // No clock would notice a page closed before a deal. In a game, it may only be a reload.
    pagehide: () => update?.view.status !== 'playing' && stepAway(),
    visibilitychange: () => follower.wake('returned'),
    online: () => follower.wake('cut-off'),
    offline: () => follower.wake('cut-off'),
    pointerdown: () => follower.touch(),
    keydown: () => follower.touch(),
    hashchange: () => setSeatToken(seatTokenAt(seatToken.code)),
    storage: shareSeat,
  });

  const send = follower.send.bind(follower);
  return {
    table: update && { ...update, seatToken, isUnseated, last, send, sit, stepAway },
    problem,
  };
}

export interface Acting {
  readonly problem: Problem | undefined;
  /** True if it was done. One thing is done at a time, so a double tap does it once. */
  act(path: string, body?: object, sending?: Sending): Promise<boolean>;
}

export function useAct({ send }: LiveTable): Acting {
  const [problem, setProblem] = useState<Problem>();
  const isBusy = useRef(false);
  async function act(...request: Parameters<Acting['act']>): Promise<boolean> {
    if (isBusy.current) return false;
    isBusy.current = true;
    const answer = await send(...request);
    isBusy.current = false;
    setProblem(answer.ok ? undefined : answer.problem);
    return answer.ok;
  }
  return { problem, act };
}
