import type { VNode } from 'preact';
import type { SeenTurn } from '../../cheat/schemas.ts';
import { type Seating, tellTurn } from './wording.ts';

interface Props {
  readonly events: readonly SeenTurn[];
  readonly seating: Seating;
  readonly called?: number | undefined;
}

/** The game so far, newest first. */
export function Log({ events, seating, called }: Props): VNode {
  return (
    <section class="panel stack">
      <h2>Log</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <ol class="log" reversed tabIndex={0} aria-label="Turns, newest first">
        {events
          .map((event, index) => (
            <li key={index}>{tellTurn(event, seating, index + 1 === called)}</li>
          ))
          .reverse()}
      </ol>
    </section>
  );
}
