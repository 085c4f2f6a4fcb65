import type { VNode } from 'preact';
import { formatPercent } from '../../../shared/figures.ts';
import { formatLetters } from '../../faces.ts';
import { dealLink, labLink } from '../../links/pages.ts';
import type { Odds } from '../../odds/odds.ts';
import { facesOf, isFullPack } from '../../odds/supply.ts';

export function Readout({ odds }: { readonly odds: Odds | undefined }): VNode {
  if (!odds) {
    return (
      <div class="readout scripted">
        <p role="status">The chosen square is not counted yet.</p>
      </div>
    );
  }
  const { scoring, probability } = odds;
  const user = formatLetters(odds.user, facesOf(odds));
  const computer = formatLetters(odds.computer, facesOf(odds));
  return (
    <div class="readout scripted">
      <p role="status">
        <b>
          {computer} beats {user} in {formatPercent(probability.computer)}
        </b>{' '}
        of games, draws {formatPercent(probability.draw)} and loses{' '}
        {formatPercent(probability.user)}.
      </p>
      <a href={labLink({ user, computer })}>Why?</a>
      {isFullPack(odds) && (
        <a
          class="button primary"
          href={dealLink('/api/play', odds.user, odds.computer, scoring)}
          rel="nofollow"
        >
          Deal it
        </a>
      )}
    </div>
  );
}
