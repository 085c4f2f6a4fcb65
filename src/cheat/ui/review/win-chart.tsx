import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatPercent } from '../../../shared/figures.ts';
import { at } from '../../../shared/lists.ts';
import type { Review } from '../../review/schemas.ts';
import { TurnLink } from './turn-link.tsx';

interface Props {
  readonly review: Review;
  /** A description of each turn. */
  readonly lines: readonly string[];
}

/** A seat’s chance of coming first, up to the turn that settled it, with its mistakes numbered. */
export function WinChart({ review: { winChance, mistakes }, lines }: Props): VNode {
  const [pointed, setPointed] = useState<number>();
  const last = winChance.findIndex((chance) => chance === 0 || chance === 1);
  const chances = winChance.slice(0, last + 1);
  const hasWon = at(chances, last) === 1;
  const furthest = (hasWon ? Math.min : Math.max)(...chances.slice(0, last));
  const turn = pointed ?? chances.indexOf(furthest);
  const x = (each: number): string => `${(100 * each) / last}%`;
  const y = (each: number): string => `${100 - 100 * at(chances, each)}%`;
  const edge = chances
    .map((chance, each) => `${each},${(100 - 100 * chance).toFixed(1)}`)
    .join(' ');

  return (
    <figure class="win-chart">
      <div>
        <svg aria-hidden="true">
          <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
            <polygon points={`0,100 ${edge} ${last},100`} />
            <polyline points={edge} />
          </svg>
          <line class="half" x1="0" x2="100%" y1="50%" y2="50%" />
          <text class="scale" x="4" y="50%" dy="-4">
            50%
          </text>
          <line x1={x(turn)} x2={x(turn)} y1="0" y2="100%" />
          {mistakes.map(
            (mistake, index) =>
              mistake.turn <= last && (
                <svg key={index} x={x(mistake.turn - 1)} y={y(mistake.turn - 1)} aria-hidden="true">
                  <circle r="10" />
                  <text dy="4">{index + 1}</text>
                </svg>
              ),
          )}
        </svg>
        {/* This invisible slider covers the chart, so that touch, mouse and arrow keys all move along it. */}
        <input
          type="range"
          class="scripted"
          min={0}
          max={last}
          value={turn}
          aria-label="Chance of coming first, turn by turn"
          aria-valuetext={`Turn ${turn}: ${formatPercent(at(chances, turn), 0)}`}
          onInput={({ currentTarget }) => setPointed(currentTarget.valueAsNumber)}
        />
      </div>
      <figcaption class="hint">
        <b>
          {pointed === undefined && (hasWon ? 'At worst ' : 'At best ')}
          {formatPercent(at(chances, turn), 0)}
        </b>{' '}
        <TurnLink turn={turn}>{turn === 0 ? 'at the deal' : `after turn ${turn}`}</TurnLink>.{' '}
        {lines[turn - 1]}
      </figcaption>
    </figure>
  );
}
