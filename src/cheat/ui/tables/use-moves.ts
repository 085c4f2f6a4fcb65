import { useEffect, useState } from 'preact/hooks';
import { useAction } from '../../../shared/ui/use-action.ts';
import type { Move } from '../../dealer.ts';
import type { GameConnection } from '../play/seat-screen.tsx';
import type { LiveTable } from './use-table.ts';

/** This status means that the table has moved on. It is not shown, as the next view explains it. */
const TOO_LATE = 409;

/** Sends a seat's moves. A request that hangs blocks only its own turn. */
export function useMoves({ view, send: post }: LiveTable): GameConnection {
  const { turn, turns, awaiting } = view;
  const { isBusy, problem, run, retry } = useAction(turn);
  const [called, setCalled] = useState<number>();

  // A call that failed is sent again when the next view arrives.
  useEffect(() => {
    if (problem?.canRetry && awaiting === 'call') retry();
  }, [view]);

  function send(move: Move): void {
    void run(
      () => post('/moves', { turn, since: turn, ...move }),
      (answer) => {
        if (move.type === 'call' && !answer.ok && answer.problem.status === TOO_LATE)
          setCalled(turns);
      },
    );
  }

  return {
    problem: awaiting && problem?.status !== TOO_LATE ? problem : undefined,
    waiting: Boolean(awaiting) && isBusy,
    called,
    send,
    retry,
  };
}
