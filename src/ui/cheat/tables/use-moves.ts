import { useRef, useState } from 'preact/hooks';
import type { Move } from '../../../cheat/dealer.ts';
import type { Problem } from '../../site/problem.tsx';
import type { Connection } from '../play/seat-screen.tsx';
import type { LiveTable } from './use-table.ts';

interface Attempt {
  readonly turn: number;
  readonly move: Move;
  readonly isWaiting: boolean;
  readonly problem?: Problem;
}

/** Sends a seat's moves. One that hangs holds up only its own turn. */
export function useMoves({ view, send: post }: LiveTable): Connection {
  const { turn, turns, awaiting } = view;
  const [attempt, setAttempt] = useState<Attempt>();
  const [called, setCalled] = useState<number>();
  // State would only change at the next render, too late for a second tap.
  const latest = useRef<Attempt>();
  const current = attempt?.turn === turn && awaiting ? attempt : undefined;

  function note(next: Attempt): void {
    latest.current = next;
    setAttempt(next);
  }

  async function send(move: Move): Promise<void> {
    if (latest.current?.turn === turn && latest.current.isWaiting) return;
    note({ turn, move, isWaiting: true });
    const answer = await post('/moves', { turn, ...move });
    // A 409 means that the table has moved on, and the next view shows how.
    const isLate = !answer.ok && answer.problem.status === 409;
    if (move.type === 'call' && isLate) setCalled(turns);
    if (latest.current?.turn !== turn) return;
    note({
      turn,
      move,
      isWaiting: false,
      ...(!answer.ok && !isLate && { problem: answer.problem }),
    });
  }

  return {
    problem: current?.problem,
    waiting: current?.isWaiting ?? false,
    called,
    send,
    retry: () => current && send(current.move),
  };
}
