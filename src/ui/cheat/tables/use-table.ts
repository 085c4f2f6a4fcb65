import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { FinishedParty } from '../../../cheat/tables/schemas.ts';
import type { Sending } from '../../site/client.ts';
import type { Fault } from '../../site/problem.tsx';
import { useListeners } from '../../site/use-listeners.ts';
import { Follower, type Sight } from './follower.ts';
import {
  forgetTicket,
  lostToken,
  noteTicket,
  showTicket,
  type Ticket,
  ticketAt,
} from './own-seat.ts';

export interface LiveTable extends Sight {
  readonly ticket: Ticket;
  /** True if this page had a seat, and it has gone. */
  readonly isUnseated: boolean;
  /** The game that this page left for a rematch. */
  readonly last: FinishedParty | undefined;
  send: Follower['send'];
  /** Tells the table not to wait, as the page goes. */
  stepAway(): void;
  /** Moves this page to a seat that it has just been given. */
  sit(token: string | undefined): void;
}

interface Following {
  readonly table: LiveTable | undefined;
  /** Unless it can be retried, it is for good. */
  readonly fault: Fault | undefined;
}

/** Follows a table, and each rematch after it. */
export function useTable(code: string): Following {
  const [ticket, setTicket] = useState(() => ticketAt(code));
  const [sight, setSight] = useState<Sight>();
  const [fault, setFault] = useState<Fault>();
  const [isUnseated, setUnseated] = useState(false);
  const [last, setLast] = useState<FinishedParty>();
  // Being carried along to a rematch is no sign that someone who was away has come back.
  const isCarried = useRef(false);

  function onSight(next: Sight): void {
    const { view } = next;
    if (view.seat === null) void lostToken(view).then((token) => token && sit(token));
    else noteTicket(ticket, view);
    if (view.status === 'finished' && view.rematch) {
      isCarried.current = !next.isBack;
      setLast(view);
      setTicket({ code: view.rematch, token: ticket.token ?? ticketAt(view.rematch).token });
    } else setSight(next);
  }

  function onFault(found: Fault | undefined): void {
    if (found?.status === 401) {
      forgetTicket(ticket);
      setUnseated(true);
      setTicket({ ...ticket, token: undefined });
    } else setFault(found);
  }

  function sit(token: string | undefined): void {
    setUnseated(false);
    setTicket({ ...ticket, token });
  }

  /** Another tab may have joined. */
  function shareSeat(): void {
    const { token } = ticketAt(ticket.code);
    if (token && !ticket.token) sit(token);
  }

  const follower = useMemo(() => new Follower(ticket, { onSight, onFault }), [ticket]);
  useLayoutEffect(() => {
    showTicket(ticket);
    void follower.run(isCarried.current ? undefined : 'returned');
    isCarried.current = false;
    return () => follower.end();
  }, [follower]);

  function stepAway(): void {
    if (ticket.token) void follower.send('/away', {}, { keepalive: true });
  }

  useListeners({
    // No clock would notice a page closed before a deal. In a game, it may only be a reload.
    pagehide: () => sight?.view.status !== 'playing' && stepAway(),
    visibilitychange: () => follower.wake('returned'),
    online: () => follower.wake('cut-off'),
    offline: () => follower.wake('cut-off'),
    pointerdown: () => follower.touch(),
    keydown: () => follower.touch(),
    hashchange: () => setTicket(ticketAt(ticket.code)),
    storage: shareSeat,
  });

  const send = follower.send.bind(follower);
  return { table: sight && { ...sight, ticket, isUnseated, last, send, sit, stepAway }, fault };
}

export interface Acting {
  readonly fault: Fault | undefined;
  /** True if it was done. One thing is done at a time, so a double tap does it once. */
  act(path: string, body?: object, sending?: Sending): Promise<boolean>;
}

export function useAct({ send }: LiveTable): Acting {
  const [fault, setFault] = useState<Fault>();
  const isBusy = useRef(false);
  async function act(...request: Parameters<Acting['act']>): Promise<boolean> {
    if (isBusy.current) return false;
    isBusy.current = true;
    const answer = await send(...request);
    isBusy.current = false;
    setFault(answer.ok ? undefined : answer.fault);
    return answer.ok;
  }
  return { fault, act };
}
