import { publicLink } from '../../../shared/ui/browser.ts';
import type { ApiResult } from '../../../shared/ui/client.ts';
import { dayOfGame } from '../daily/days.ts';
import { saveTry } from '../daily/tries.ts';
import { askEngine } from '../engine/ask-engine.ts';
import { type GameStart, showId } from './address.ts';
import { type Position, savePosition, storedPosition } from './positions.ts';
import type { BrowserView, Transport } from './transport.ts';

const MOVED_ON = {
  ok: false,
  problem: { message: 'The game has moved on.', status: 409 },
} as const;

const NOT_HERE = {
  ok: false,
  problem: {
    message:
      'This game is not saved in this browser. If it began in another, open its Settings there for a link that carries it.',
    code: 'no-game',
  },
} as const;

/** Plays a game in this browser, and saves it after every move. With a `start`, it begins the game. */
export function browserTransport(id: string, start?: GameStart): Transport {
  const where = { id, origin: new URL(publicLink('/', {})).origin };
  /** This tab's copy, which is all there is while storage is full or blocked. */
  let held: Position | undefined;

  /** Another tab may have moved since this one did. */
  function latest(): Position | undefined {
    const stored = storedPosition(id);
    return stored && stored.step >= (held?.step ?? 0) ? stored : held;
  }

  async function begin(from: GameStart): Promise<ApiResult<BrowserView>> {
    const answer = await askEngine((engine) =>
      'code' in from ? engine.resume(from.code, where) : engine.deal(from.terms, where),
    );
    if (!answer.ok) return answer;
    keep(answer.value);
    showId(id);
    const day = dayOfGame(answer.value);
    if (day) saveTry(day, id);
    return answer;
  }

  function keep(position: Position): void {
    held = position;
    savePosition(id, position);
  }

  return {
    async load() {
      const position = latest();
      if (!position) return start ? begin(start) : NOT_HERE;
      keep(position);
      return askEngine((engine) => engine.resume(position.code, where));
    },

    async send(step, move) {
      const position = latest();
      if (position?.step !== step) return MOVED_ON;
      const answer = await askEngine((engine) => engine.move(position.code, move, where));
      // The other tab may have moved while the computers were thinking.
      if (latest()?.step !== step) return MOVED_ON;
      if (answer.ok) keep(answer.value);
      return answer;
    },
  };
}
