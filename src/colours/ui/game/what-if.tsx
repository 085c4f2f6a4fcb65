import type { VNode } from 'preact';
import { formatPercent } from '../../../shared/figures.ts';
import { at } from '../../../shared/lists.ts';
import type { Game } from '../../game.ts';
import type { GameAnalysis } from '../../odds/analysis.ts';
import { Chips } from '../chips.tsx';
import { OUTCOME_LABELS, OUTCOME_ORDER, type Voice } from '../wording.ts';

interface Props {
  readonly game: Game;
  readonly analysis: GameAnalysis;
  readonly voice: Voice;
}

export function WhatIf({ game, analysis, voice }: Props): VNode {
  const { otherPicks } = analysis;
  const chances = at(analysis.chances, 0);
  const { user, computer, scoring } = game;
  return (
    <details class="fold">
      <summary>What were the chances?</summary>
      <div class="stack">
        <svg class="bar" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <rect class="computer" width="1" height="1" />
          <rect class="draw" width={chances.user + chances.draw} height="1" />
          <rect class="user" width={chances.user} height="1" />
        </svg>
        <dl class="figures">
          {OUTCOME_ORDER.map((outcome) => (
            <div key={outcome} class={outcome}>
              <dt>{voice.verdicts[outcome]}</dt>
              <dd>{formatPercent(chances[outcome])}</dd>
            </div>
          ))}
        </dl>
        <p class="hint">
          Counted exactly, over every order of the pack.{' '}
          <a href={`/odds?user=${user}&computer=${computer}&scoring=${scoring}`}>
            See the odds of every pick
          </a>
        </p>
        <h2>Other picks on this very deck</h2>
        <ul class="game-list">
          {otherPicks.map(({ user, score, outcome, path }) => (
            <li key={user}>
              <a href={path} class={outcome}>
                <Chips sequence={user} />{' '}
                {`${OUTCOME_LABELS[outcome]} ${score.user}–${score.computer}`}
              </a>
            </li>
          ))}
        </ul>
      </div>
    </details>
  );
}
