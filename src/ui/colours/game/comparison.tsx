import type { VNode } from 'preact';
import type { Game } from '../../../colours/game.ts';
import type { Summary } from '../../../colours/odds/hindsight.ts';
import { Chips } from '../chips.tsx';
import { ownResult, type Voice } from '../wording.ts';

/** What a game page knows of the challenge that its game answers. */
export interface Answered {
  readonly rival: Summary;
  /** The path of the challenge, and the address of this answer to it. */
  readonly invitation: string;
  readonly url: string;
}

const leadOf = ({ score }: Pick<Game, 'score'>): number => score.user - score.computer;

/** Two tries at the same cards. The greater lead over the computer is the better one. */
export function Comparison({
  game,
  challenge: { rival },
  voice,
  isOver,
}: {
  readonly game: Game;
  readonly challenge: Answered;
  readonly voice: Voice;
  readonly isOver: boolean;
}): VNode {
  const edge = isOver ? leadOf(game) - leadOf(rival) : 0;
  const level = isOver && edge === 0 ? ', level' : '';
  return (
    <dl class="comparison spoiler">
      <div class={edge > 0 ? 'better' : undefined}>
        <dt>
          {voice.names.user}
          {edge > 0 ? ' did better' : level}
        </dt>
        <dd>
          <Chips sequence={game.user} /> <span>{isOver ? ownResult(game) : 'Playing…'}</span>
        </dd>
      </div>
      <div class={edge < 0 ? 'better' : undefined}>
        <dt>Challenger{edge < 0 ? ' did better' : level}</dt>
        <dd>
          <Chips sequence={rival.user} /> <a href={rival.path}>{ownResult(rival)}</a>
        </dd>
      </div>
    </dl>
  );
}
