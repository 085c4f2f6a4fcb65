import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seed } from '../../../cards/seed.ts';
import type { GameAnalysis } from '../../odds/analysis.ts';
import type { GameReport } from '../../report.ts';
import { ChanceDownloads } from './chance-chart.tsx';

interface Props {
  readonly game: GameReport;
  readonly analysis: GameAnalysis;
}

export function Provenance({ game, analysis }: Props): VNode {
  const { seed } = game;
  const [result, setResult] = useState('');

  async function check(seed: Seed): Promise<void> {
    try {
      setResult((await import('./check-deal.ts')).checkDeal(seed, game.deck));
    } catch {
      setResult('The check could not be loaded. Check your connection and reload.');
    }
  }

  return (
    <details class="fold provenance">
      <summary>Seed, hash and chart data</summary>
      <div class="stack">
        {seed === null ? (
          <p>This deck was entered by hand, so there is no shuffle to check.</p>
        ) : (
          <>
            <p>
              The deck follows from the seed{' '}
              <code>
                <bdi>{seed}</bdi>
              </code>{' '}
              alone.{' '}
              <a href="/docs/shuffle" target="_top">
                Work it out with sha256sum or a dozen lines of Python
              </a>
              , or let your browser do it.
            </p>
            <p class="scripted">
              <button type="button" onClick={() => check(seed)}>
                Check this deal
              </button>
            </p>
            <p role="status">{result}</p>
          </>
        )}
        <pre class="transcript">{game.transcript}</pre>
        <ChanceDownloads game={game} analysis={analysis} />
      </div>
    </details>
  );
}
