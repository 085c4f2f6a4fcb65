import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seed } from '../../../cards/seed.ts';
import type { GameReport } from '../../../colours/report.ts';

/** Where the deck came from, and the means to check it. */
export function Provenance({ game }: { readonly game: GameReport }): VNode {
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
    <section class="panel stack provenance">
      <h2>Check it yourself</h2>
      {seed === null ? (
        <p>This deck was entered by hand, so there is no shuffle to check.</p>
      ) : (
        <>
          <p>
            The deck follows from the seed alone.{' '}
            <a href="/docs/shuffle">Work it out with sha256sum or a dozen lines of Python</a>, or
            let your browser do it.
          </p>
          <p class="scripted">
            <button type="button" onClick={() => check(seed)}>
              Check this deal
            </button>
          </p>
          <p role="status">{finding}</p>
        </>
      )}
      <details>
        <summary>Transcript</summary>
        <pre class="transcript">{game.transcript}</pre>
      </details>
    </section>
  );
}
