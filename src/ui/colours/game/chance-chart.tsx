import type { VNode } from 'preact';
import { formatCard } from '../../../cards/card.ts';
import type { Game } from '../../../colours/game.ts';
import type { Chances } from '../../../colours/odds/chances.ts';
import type { Hindsight } from '../../../colours/odds/hindsight.ts';
import { percent } from '../../../util/figures.ts';
import { at } from '../../../util/lists.ts';
import type { Playback } from '../../playback/use-playback.ts';

const LABELS = { user: 'Win', draw: 'Draw', computer: 'Lose' } as const;
const RESULTS = { user: 'your win', draw: 'a draw', computer: 'the computer’s win' } as const;

interface Props {
  readonly hindsight: Hindsight;
  readonly playback: Playback;
  /** The furthest card shown so far. The chart gives away nothing beyond it. */
  readonly seen: number;
}

/** The exact chances after every card: the user's from the foot, the computer's from the top. */
export function ChanceChart({ hindsight, playback, seen }: Props): VNode {
  const { position, length, seek } = playback;
  const { chances, turningCard } = hindsight;
  const shown = chances.slice(0, seen + 1);
  const across = (card: number): string => `${(100 * card) / length}%`;

  function scrub(event: PointerEvent & { currentTarget: SVGSVGElement }): void {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    event.currentTarget.setPointerCapture(event.pointerId);
    seek(Math.round((length * (event.clientX - left)) / width));
  }

  return (
    <figure class="chances spoiler">
      <svg
        class="chart"
        role="img"
        aria-label="The chance of each result, card by card"
        onPointerDown={scrub}
        onPointerMove={scrub}
      >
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
        {(['user', 'draw', 'computer'] as const).map((outcome) => (
          <span key={outcome} class={outcome}>
            {LABELS[outcome]} <b>{percent(at(chances, position)[outcome])}</b>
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

/** The card that the chart marks, in words. */
export function TurningPoint({
  game,
  hindsight,
  playback,
}: Omit<Props, 'seen'> & { readonly game: Game }): VNode {
  const card = hindsight.turningCard;
  const { outcome } = game;
  const [before, after] = [card - 1, card].map((turned) =>
    percent(at(hindsight.chances, turned)[outcome]),
  );
  return (
    <p class="turning-point hint spoiler">
      The game turned on card {card}, {formatCard(at(game.deck, card - 1))}, which took{' '}
      {RESULTS[outcome]} from {before} to {after}.{' '}
      <button type="button" class="quiet scripted" onClick={() => playback.seek(card)}>
        Show it
      </button>
    </p>
  );
}
