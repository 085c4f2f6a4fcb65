import { useEffect, useRef, useState } from 'preact/hooks';
import type { Move } from '../../cheat/dealer.ts';
import type { GameView } from '../../cheat/schemas.ts';
import { fetchJson } from '../site/client.ts';
import type { Fault } from '../site/fault.tsx';
import { noteGame } from './saved-games.ts';

export interface LiveGame {
  readonly view: GameView | undefined;
  readonly fault: Fault | undefined;
  readonly waiting: boolean;
  /** The turn that the human last called, counted from 1. */
  readonly called: number | undefined;
  send(move: Move): void;
  retry(): void;
}

const MOVED_ON = {
  message: 'This game had moved on, perhaps in another tab. Here it is as it stands.',
};

/** The game on the server. One request is under way at a time, so a double click makes one move. */
export function useGame(id: string): LiveGame {
  const path = `/api/cheat/games/${encodeURIComponent(id)}`;
  const [view, setView] = useState<GameView>();
  const [fault, setFault] = useState<Fault>();
  const [called, setCalled] = useState<number>();
  const [waiting, setWaiting] = useState(false);
  // State would only change at the next render, too late for a second click.
  const busy = useRef(false);
  const lastMove = useRef<Move>();

  async function exchange(move?: Move): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    setWaiting(true);
    lastMove.current = move;
    const sent = await fetchJson<GameView>(
      move ? `${path}/moves` : path,
      move && { step: view?.step, ...move },
    );
    const isStale = !sent.ok && sent.fault.status === 409;
    const answer = isStale ? await fetchJson<GameView>(path) : sent;
    busy.current = false;
    setWaiting(false);
    if (!answer.ok) return setFault(answer.fault);

    if (move?.type === 'call' && !isStale) setCalled(view?.turns);
    setFault(isStale ? MOVED_ON : undefined);
    setView(answer.value);
    noteGame(answer.value);
  }

  useEffect(() => void exchange(), []);
  return { view, fault, waiting, called, send: exchange, retry: () => exchange(lastMove.current) };
}
