import type { VNode } from 'preact';
import { useCopy } from '../../../shared/ui/share-link.tsx';
import type { GameReport } from '../../report.ts';

interface Props {
  readonly game: GameReport;
  /** What the link leads to, as in "this game". */
  readonly subject: string;
  readonly url: string;
}

/** Without JavaScript there is no copy button, so the link is also shown in a box. */
export function GameLinks({ game, subject, url }: Props): VNode {
  const { field, note, copy } = useCopy<HTMLInputElement>(url);
  const { pathname } = new URL(game.permalink);
  return (
    <div class="game-links">
      <label class="field">
        <span>
          <span class="scripted">Link</span>
          <span class="unscripted">Copy link</span> to {subject}
        </span>
        <input type="text" {...field} onFocus={() => field.ref.current?.select()} />
      </label>
      <button type="button" class="scripted" onClick={copy}>
        Copy link
      </button>
      <a href={`${pathname}.json`} target="_top">
        JSON
      </a>
      <a href={`${pathname}.txt`} target="_top">
        Transcript
      </a>
      <span class="hint" role="status">
        {note}
      </span>
    </div>
  );
}
