import type { VNode } from 'preact';
import { formatCard } from '../../../cards/card.ts';
import { formatPercent } from '../../../shared/figures.ts';
import { at } from '../../../shared/lists.ts';
import { Downloads } from '../../../shared/ui/charts/downloads.tsx';
import type { Playback } from '../../../shared/ui/playback/use-playback.ts';
import { useScrub } from '../../../shared/ui/playback/use-scrub.ts';
import type { Game } from '../../game.ts';
import type { GameAnalysis } from '../../odds/analysis.ts';
import type { Chances } from '../../odds/chances.ts';
import { OUTCOME_LABELS, OUTCOME_ORDER, titleOf, type Voice } from '../wording.ts';

interface Props {
  readonly analysis: GameAnalysis;
  readonly playback: Pick<Playback, 'position' | 'length' | 'seek'>;
  /** The furthest card shown so far. The chart gives away nothing beyond it. */
  readonly seen: number;
}

/** A stacked chart of the chances after each card, with the user's at the bottom. */
export function ChanceChart({ analysis, playback, seen }: Props): VNode {
  const { position, length } = playback;
  const { chances, turningCard } = analysis;
  const shown = chances.slice(0, seen + 1);
  const across = (card: number): string => `${(100 * card) / length}%`;

  const scrub = useScrub(playback);

  return (
    <figure class="chances spoiler">
      <svg class="chart" role="img" aria-label="The chance of each result, card by card" {...scrub}>
        <svg viewBox={`0 0 ${length} 100`} preserveAspectRatio="none" aria-hidden="true">
          <polygon class="computer" points={areaUnder(shown, () => 1)} />
          <polygon class="draw" points={areaUnder(shown, ({ user, draw }) => user + draw)} />
          <polygon class="user" points={areaUnder(shown, ({ user }) => user)} />
        </svg>
        <line class="half" x1="0" x2="100%" y1="50%" y2="50%" />
        <line class="cursor" x1={across(position)} x2={across(position)} y1="0" y2="100%" />
        {seen === length && <circle class="turn" cx={across(turningCard)} cy="50%" r="6" />}
      </svg>
      <figcaption>
        {OUTCOME_ORDER.map((outcome) => (
          <span key={outcome} class={outcome}>
            {OUTCOME_LABELS[outcome]} <b>{formatPercent(at(chances, position)[outcome])}</b>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

function areaUnder(chances: readonly Chances[], height: (chances: Chances) => number): string {
  const edge = chances.map((each, card) => `${card},${(100 - 100 * height(each)).toFixed(1)}`);
  return `0,100 ${edge.join(' ')} ${chances.length - 1},100`;
}

export function TurningPoint({
  game,
  analysis,
  playback,
  voice,
}: Omit<Props, 'seen'> & { readonly game: Game; readonly voice: Voice }): VNode {
  const card = analysis.turningCard;
  const { outcome } = game;
  const [before, after] = [card - 1, card].map((turned) =>
    formatPercent(at(analysis.chances, turned)[outcome]),
  );
  return (
    <p class="turning-point hint spoiler">
      The game turned on card {card}, {formatCard(at(game.deck, card - 1))}, which took{' '}
      {voice.results[outcome]} from {before} to {after}.{' '}
      <button type="button" class="quiet scripted" onClick={() => playback.seek(card)}>
        Show it
      </button>
    </p>
  );
}

export function ChanceDownloads({ game, analysis }: { game: Game; analysis: GameAnalysis }): VNode {
  const { length } = game.deck;
  const atEnd = { position: length, length, seek: (): void => undefined };
  return (
    <Downloads
      what="the chart of the chances"
      name={`chances-${game.user}-${game.computer}`}
      title={`${titleOf(game)}: the chances after each of the ${length} cards`}
      note={`Gold: ${game.user} wins. Grey: a draw. Blue: ${game.computer} wins. The dot marks the card that the game turned on.`}
      picture={<ChanceChart analysis={analysis} playback={atEnd} seen={length} />}
      rows={() =>
        analysis.chances.map(({ user, computer, draw }, turned) => ({
          turned,
          card: game.deck[turned - 1],
          p_user: user,
          p_computer: computer,
          p_draw: draw,
        }))
      }
    />
  );
}
