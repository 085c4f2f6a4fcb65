import type { VNode } from 'preact';
import type { SeenTurn } from '../../schemas.ts';
import { describeTurn, type Seating } from '../wording.ts';

interface Props {
  readonly events: readonly SeenTurn[];
  readonly seating: Seating;
  /** The turn that the viewer last called. */
  readonly called: number | undefined;
}

export function Log({ events, seating, called }: Props): VNode {
  if (events.length === 0) return <p class="hint">No turns yet.</p>;
  const lines = events.map((event, index) => describeTurn(event, seating, index + 1 === called));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <ol class="log" reversed tabIndex={0} aria-label="Turns, newest first">
      {lines.map((line, index) => <li key={index}>{line.join(' ')}</li>).reverse()}
    </ol>
  );
}
