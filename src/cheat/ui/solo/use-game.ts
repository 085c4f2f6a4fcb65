import { useEffect, useRef, useState } from 'preact/hooks';
import type { ApiResult } from '../../../shared/ui/client.ts';
import type { Problem } from '../../../shared/ui/problem.tsx';
import { useAction } from '../../../shared/ui/use-action.ts';
import { useListeners } from '../../../shared/ui/use-listeners.ts';
import { isTurnMove, type Move } from '../../dealer.ts';
import { forgetTry, saveDayResult } from '../daily/tries.ts';
import type { GameConnection } from '../play/seat-screen.tsx';
import type { AddressedGame } from './address.ts';
import { browserTransport } from './browser-transport.ts';
import { runsInBrowser } from './positions.ts';
import { isSaved, saveGame } from './saved-games.ts';
import { type SoloView, serverTransport } from './transport.ts';

interface SoloState {
  readonly view?: SoloView;
  readonly problem?: Problem;
  /** The turn that the player last called. */
  readonly called?: number | undefined;
  readonly isUnsaved?: boolean;
  /** Counts the times that the game was found to have gone on elsewhere. */
  readonly jumps: number;
}

const MOVED_ON = {
  message: 'This game had moved on, perhaps in another tab. Here it is as it stands.',
};

const UNSAVED = {
  message:
    'This game is not being saved: this browser’s storage is full or blocked. It plays on while this page is open, and Settings has a link that holds it.',
};

export function useGame({ id, start, firstMove }: AddressedGame): SoloState & GameConnection {
  const [transport] = useState(() =>
    runsInBrowser(id) ? browserTransport(id, start) : serverTransport(id),
  );
  const [state, setState] = useState<SoloState>({ jumps: 0 });
  const { isBusy, run } = useAction();
  /** This holds a move whose request failed, which may or may not have been saved. */
  const pendingMove = useRef<Move>();
  const linkedMove = useRef(firstMove);

  /** Sends a move. With no move, or if it turns out to be stale, fetches the game instead. */
  async function ask(move?: Move): Promise<ApiResult<SoloView>> {
    if (move) pendingMove.current = move;
    const sent = move && state.view && (await transport.send(state.view.step, move));
    const isInStep = sent && (sent.ok || sent.problem.status !== 409);
    const answer = isInStep ? sent : await transport.load();
    if (answer.ok) {
      saveGame(answer.value);
      if (answer.value.status === 'finished') saveDayResult(answer.value);
      pendingMove.current = undefined;
    } else if (answer.problem.code === 'no-game') forgetTry(id);
    setState((before) => advance(before, answer, isInStep ? move : undefined));
    return answer;
  }

  const exchange = (move?: Move): Promise<boolean> => run(() => ask(move));

  /** Resends a failed call or pass. A failed play is not resent, as the chosen cards may have changed. */
  function catchUp(): void {
    const move = pendingMove.current;
    if (!document.hidden) void exchange(move && isTurnMove(move) ? undefined : move);
  }

  useEffect(() => void exchange(), []);
  // A linked move is made once the felt shows the game before it, so that the player sees it made.
  useEffect(() => {
    if (isBusy || !state.view || !linkedMove.current) return;
    void exchange(linkedMove.current);
    linkedMove.current = undefined;
  });
  useListeners({ visibilitychange: catchUp, online: catchUp });

  const retry = (): Promise<boolean> => exchange(pendingMove.current);
  return { ...state, waiting: isBusy, send: exchange, retry };
}

function advance(
  before: SoloState,
  answer: ApiResult<SoloView>,
  move: Move | undefined,
): SoloState {
  const { view: old, jumps } = before;
  // A refresh on returning to the tab was not the player's request, so its failure is not shown.
  if (!answer.ok) return old && !move ? before : { ...before, problem: answer.problem };
  const view = answer.value;
  const isUnsaved = !isSaved(view);
  if (old && view.step !== old.step + (move ? 1 : 0))
    return { view, isUnsaved, problem: MOVED_ON, jumps: jumps + 1 };
  const called = move?.type === 'call' ? old?.turns : before.called;
  return {
    view,
    isUnsaved,
    jumps,
    called,
    ...(isUnsaved && !before.isUnsaved && { problem: UNSAVED }),
  };
}
