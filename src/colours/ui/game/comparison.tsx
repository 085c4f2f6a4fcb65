import type { VNode } from 'preact';
import { formatSigned } from '../../../shared/figures.ts';
import type { Game } from '../../game.ts';
import type { GameSummary } from '../../odds/analysis.ts';
import { Chips } from '../chips.tsx';
import { formatUserResult } from '../wording.ts';

export interface ChallengeContext {
  readonly rival: GameSummary;
  /** The path of the challenge itself. */
  readonly invitation: string;
  /** The address of the page that shows both results. */
  readonly url: string;
}

const leadOf = ({ score }: Pick<Game, 'score'>): number => score.user - score.computer;

interface Props {
  readonly game: Game;
  readonly challenge: ChallengeContext;
  /** True for the reader who answered the challenge. */
  readonly isOwn: boolean;
  readonly isOver: boolean;
}

/** Compares two games with the same cards. The greater lead over the computer is better. */
export function Comparison({ game, challenge: { rival }, isOwn, isOver }: Props): VNode {
  const edge = isOver ? leadOf(game) - leadOf(rival) : 0;
  const better = edge > 0 ? (isOwn ? 'You' : 'The friend') : 'The challenger';
  const leads = [leadOf(game), leadOf(rival)].sort((a, b) => b - a).map(formatSigned);
  const verdict = edge === 0 ? 'Level' : `${better} did better`;
  return (
    <div class="comparison spoiler">
      <dl>
        <div class={edge < 0 ? 'better' : undefined}>
          <dt>Challenger (sent it)</dt>
          <dd>
            <Chips sequence={rival.user} /> <a href={rival.path}>{formatUserResult(rival)}</a>
          </dd>
        </div>
        <div class={edge > 0 ? 'better' : undefined}>
          <dt>{isOwn ? 'You' : 'Friend'} (answered)</dt>
          <dd>
            <Chips sequence={game.user} />{' '}
            <span>{isOver ? formatUserResult(game) : 'Playing…'}</span>
          </dd>
        </div>
      </dl>
      <p>
        The bigger lead over the computer is better.{' '}
        {isOver && (
          <b>
            {verdict}: {leads.join(' to ')}.
          </b>
        )}
      </p>
    </div>
  );
}
