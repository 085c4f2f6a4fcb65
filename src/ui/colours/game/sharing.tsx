import type { VNode } from 'preact';
import type { GameReport } from '../../../colours/report.ts';
import { ShareLink } from '../../site/share-link.tsx';

interface Props {
  readonly game: GameReport;
  /** Where the replay is paused. */
  readonly fragment: string;
  /** The path of the challenge that this game makes. */
  readonly invitation: string;
  /** The address of this page, if it answers a challenge. */
  readonly result: string | undefined;
}

export function Sharing({ game, fragment, invitation, result }: Props): VNode {
  const { origin, pathname } = new URL(game.permalink);
  const file = `same-deal-${game.user}-${game.computer}-${pathname.slice(-8)}`;
  return (
    <section class="panel stack" id="share">
      <h2>Share this game</h2>
      {result && <ShareLink label="Link to both results, to send back" url={result} />}
      <ShareLink
        label="Try my deal: a friend picks colours for these cards, unseen"
        url={origin + invitation}
      />
      <ShareLink label="Link to this game" url={game.permalink + fragment} />
      <p>
        Download the{' '}
        <a href={`${pathname}.txt`} download={`${file}.txt`}>
          transcript
        </a>{' '}
        or the{' '}
        <a href={`${pathname}.json`} download={`${file}.json`}>
          JSON
        </a>
        .
      </p>
    </section>
  );
}
