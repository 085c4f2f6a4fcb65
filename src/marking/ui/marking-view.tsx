import type { VNode } from 'preact';
import { Chips } from '../../colours/ui/chips.tsx';
import { Notes } from '../../colours/ui/notes.tsx';
import type { Marking } from '../check.ts';
import { wordingFor } from '../markings.ts';
import { Groupings } from './groupings.tsx';

interface Props {
  readonly marking: Marking;
  readonly file?: string | undefined;
}

export const HEADINGS = { right: '✓ Right', wrong: '✗ Wrong', unsure: '? Could not tell' } as const;

/** Shows one game's faults or doubts, and its grouping of the cards beside the right one. */
export function MarkingView({ marking, file }: Props): VNode {
  const { verdict, sure, faults, game, stated } = marking;
  return (
    <section class="stack marking">
      <h2 tabIndex={-1} class={verdict}>
        {HEADINGS[verdict]} {file && <bdi class="hint">{file}</bdi>}
      </h2>
      {verdict === 'right' && (
        <p>
          This game is right: every card, every trick and its winner, the totals and the verdict.
          One game proves little, because most slips show only now and then. To test the whole
          program, <a href="/docs/marking">run same-deal mark</a>.
        </p>
      )}
      {verdict === 'unsure' && <p>Part of it was not read, so compare that yourself:</p>}
      {verdict !== 'right' && (
        <ol class="faults">
          {faults.map((fault) => (
            <li key={fault.message}>
              {fault.line && <b>Line {fault.line}. </b>}
              {fault.message}
            </li>
          ))}
        </ol>
      )}
      {verdict === 'unsure' && (
        <p class="hint">
          A wording that works is “{wordingFor(marking)}”. Or check ten or more games as one
          program, and its wording will be learned from them.
        </p>
      )}
      <Notes notes={game?.notes} />
      {game && (
        <p>
          User <Chips sequence={game.user} /> against <Chips sequence={game.computer} />, by{' '}
          {game.scoring}. <a href={game.permalink}>Watch it played</a>
        </p>
      )}
      <Groupings
        stated={stated}
        game={game}
        trick={sure ? faults[0]?.trick : undefined}
        sure={sure}
      />
    </section>
  );
}
