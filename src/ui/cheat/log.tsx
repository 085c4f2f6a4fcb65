import type { VNode } from 'preact';
import type { SeenTurn } from '../../cheat/view.ts';
import { tellTurn } from './wording.ts';

interface Props {
  readonly events: readonly SeenTurn[];
  readonly names: readonly string[];
  readonly called?: number | undefined;
}

/** The game so far, newest first. */
export function Log({ events, names, called }: Props): VNode {
  return (
    <section class="panel stack">
      <h2>Log</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <ol class="log" reversed tabIndex={0} aria-label="Turns, newest first">
        {events
          .map((event, index) => (
            <li key={index}>{tellTurn(event, names, index + 1 === called)}</li>
          ))
          .reverse()}
      </ol>
    </section>
  );
}
