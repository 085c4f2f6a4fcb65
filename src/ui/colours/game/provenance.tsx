import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seed } from '../../../cards/seed.ts';
import type { Hindsight } from '../../../colours/odds/hindsight.ts';
import type { GameReport } from '../../../colours/report.ts';
import { ChanceDownloads } from './chance-chart.tsx';

/** Where the deck came from, the means to check it, and the game as data. */
export function Provenance({
  game,
  hindsight,
}: {
  readonly game: GameReport;
  readonly hindsight: Hindsight;
}): VNode {
  const { seed } = game;
  const { pathname } = new URL(game.permalink);
  const file = `same-deal-${game.user}-${game.computer}-${pathname.slice(-8)}`;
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
      <summary>Seed, hash and JSON</summary>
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
        <p>
          Download the{' '}
          <a href={`${pathname}.txt`} download={`${file}.txt`}>
            transcript
          </a>{' '}
          or the{' '}
          <a href={`${pathname}.json`} download={`${file}.json`}>
            JSON
          </a>
          , or <a href={hindsight.setUps.named}>open both sequences in the form</a>.
        </p>
        <ChanceDownloads game={game} hindsight={hindsight} />
      </div>
    </details>
  );
}
