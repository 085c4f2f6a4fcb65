import type { VNode } from 'preact';
import type { Marking } from '../../colours/marking/check.ts';
import { wordingFor } from '../../colours/marking/markings.ts';
import { Chips } from '../colours/chips.tsx';
import { Notes } from '../colours/notes.tsx';
import { Groupings } from './groupings.tsx';

interface Props {
  readonly marking: Marking;
  readonly file?: string | undefined;
}

export const HEADINGS = { right: '✓ Right', wrong: '✗ Wrong', unsure: '? Could not tell' } as const;

/** One game's result: its faults or what went unread, and its grouping of the cards beside the right one. */
export function MarkingView({ marking, file }: Props): VNode {
  const { verdict, sure, faults, game, stated } = marking;
  const result = sure ? verdict : 'unsure';
  return (
    <section class="stack marking">
      <h2 tabIndex={-1} class={result}>
        {HEADINGS[result]} {file && <bdi class="hint">{file}</bdi>}
      </h2>
      {result === 'right' && (
        <p>
          This game is right: every card, every trick and its winner, the totals and the verdict.
          One game proves little, because most slips show only now and then. To test the whole
          program, <a href="/docs/marking">run same-deal mark</a>.
        </p>
      )}
      {result === 'wrong' && (
        <ol class="faults">
          {faults.map((fault) => (
            <li key={fault.message}>
              {fault.line && <b>Line {fault.line}. </b>}
              {fault.message}
            </li>
          ))}
        </ol>
      )}
      <Unread marking={marking} />
      <Notes notes={game?.notes} />
      {game && (
        <p>
          User <Chips sequence={game.user} /> against <Chips sequence={game.computer} />, by{' '}
          {game.scoring}. <a href={game.permalink}>Watch it played</a>
        </p>
      )}
      <Groupings
        stated={stated}
        game={game ?? undefined}
        trick={sure ? faults[0]?.trick : undefined}
        {...(!sure && { heading: 'As it was read' })}
      />
    </section>
  );
}

function Unread({ marking }: Pick<Props, 'marking'>): VNode | null {
  const { sure, unread } = marking;
  if (unread.length === 0) return null;
  return (
    <>
      <p>
        {sure
          ? 'Some of these faults may go, because this was not understood:'
          : 'The game may well be right, but this was not understood:'}
      </p>
      <ul class="faults">
        {unread.slice(0, 3).map(({ line, text }, index) => (
          <li key={index}>
            <b>Line {line}.</b> <bdi>“{text}”</bdi>
          </li>
        ))}
      </ul>
      {!sure && (
        <p>
          A wording that works is “{wordingFor(marking)}” Or check ten or more games as one program,
          and its wording will be learned from them.
        </p>
      )}
    </>
  );
}
