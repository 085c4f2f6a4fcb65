import { useEffect, useRef, useState } from 'preact/hooks';
import { type ApiResult, fetchJson } from '../../../shared/ui/client.ts';
import type { Problem } from '../../../shared/ui/problem.tsx';
import { useAction } from '../../../shared/ui/use-action.ts';
import { useListeners } from '../../../shared/ui/use-listeners.ts';
import { isTurnMove, type Move } from '../../dealer.ts';
import type { GameView } from '../../schemas.ts';
import { forgetTry, saveDayResult } from '../daily/tries.ts';
import type { GameConnection } from '../play/seat-screen.tsx';
import { saveGame } from './saved-games.ts';

interface SoloState {
  readonly view?: GameView;
  readonly problem?: Problem;
  /** The turn that the player last called. */
  readonly called?: number | undefined;
  /** Counts the times that the game was found to have gone on elsewhere. */
  readonly jumps: number;
}

const MOVED_ON = {
  message: 'This game had moved on, perhaps in another tab. Here it is as it stands.',
};

export function useGame(id: string): SoloState & GameConnection {
  const path = `/api/cheat/games/${encodeURIComponent(id)}`;
  const [state, setState] = useState<SoloState>({ jumps: 0 });
  const { isBusy, run } = useAction();
  /** This holds a move whose request failed, which the server may or may not have saved. */
  const pendingMove = useRef<Move>();

  /** Sends a move. With no move, or if the server says it is stale, fetches the game instead. */
  async function ask(move?: Move): Promise<ApiResult<GameView>> {
    if (move) pendingMove.current = move;
    const sent =
      move && (await fetchJson<GameView>(`${path}/moves`, { step: state.view?.step, ...move }));
    const isInStep = sent && (sent.ok || sent.problem.status !== 409);
    const answer = isInStep ? sent : await fetchJson<GameView>(path);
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
  useListeners({ visibilitychange: catchUp, online: catchUp });

  const retry = (): Promise<boolean> => exchange(pendingMove.current);
  return { ...state, waiting: isBusy, send: exchange, retry };
}

function advance(
  before: SoloState,
  answer: ApiResult<GameView>,
  move: Move | undefined,
): SoloState {
  const { view: old, jumps } = before;
  // A refresh on returning to the tab was not the player's request, so its failure is not shown.
  if (!answer.ok) return old && !move ? before : { ...before, problem: answer.problem };
  const view = answer.value;
  if (old && view.step !== old.step + (move ? 1 : 0))
    return { view, problem: MOVED_ON, jumps: jumps + 1 };
  return { view, jumps, called: move?.type === 'call' ? old?.turns : before.called };
}
