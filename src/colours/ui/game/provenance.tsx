import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seed } from '../../../cards/seed.ts';
import type { Hindsight } from '../../odds/hindsight.ts';
import type { GameReport } from '../../report.ts';
import { ChanceDownloads } from './chance-chart.tsx';

/** Where the deck came from, the means to check it, and the game in words. */
export function Provenance({
  game,
  hindsight,
}: {
  readonly game: GameReport;
  readonly hindsight: Hindsight;
}): VNode {
  const { seed } = game;
  const [finding, setFinding] = useState('');

  async function check(seed: Seed): Promise<void> {
    try {
      setFinding((await import('./check-deal.ts')).checkDeal(seed, game.deck));
    } catch {
      setFinding('The check could not be loaded. Check your connection and reload.');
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
            <p role="status">{finding}</p>
          </>
        )}
        <pre class="transcript">{game.transcript}</pre>
        <ChanceDownloads game={game} hindsight={hindsight} />
      </div>
    </details>
  );
}
