import { type ApiResult, fetchJson } from '../../../shared/ui/client.ts';
import type { Move } from '../../dealer.ts';
import type { GameView } from '../../schemas.ts';

/** What a game that runs in the browser adds to the API's view. */
interface BrowserFields {
  readonly seed: string;
  /** The whole game as it stands. */
  readonly code: string;
  readonly playedOnFrom: number | undefined;
}

export type BrowserView = GameView & BrowserFields;
export type SoloView = GameView & Partial<BrowserFields>;
export type FinishedSoloView = Extract<SoloView, { status: 'finished' }>;

/** How a table reaches its game, on the server or in the browser. */
export interface Transport {
  load(): Promise<ApiResult<SoloView>>;
  /** The problem has the status 409 if the game is no longer at that step. */
  send(step: number, move: Move): Promise<ApiResult<SoloView>>;
}

const KEPT = 'This game is kept on the server, and carries on when you can reach it.';

export function serverTransport(id: string): Transport {
  const path = `/api/cheat/games/${encodeURIComponent(id)}`;
  return {
    load: () => askServer(path),
    send: (step, move) => askServer(`${path}/moves`, { step, ...move }),
  };
}

async function askServer(path: string, body?: object): Promise<ApiResult<SoloView>> {
  const answer = await fetchJson<GameView>(path, body);
  if (answer.ok || answer.problem.status) return answer;
  const { problem } = answer;
  return { ok: false, problem: { ...problem, message: `${problem.message} ${KEPT}` } };
}
