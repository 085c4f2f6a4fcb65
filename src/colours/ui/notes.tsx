import type { VNode } from 'preact';
import { FILLED_IN } from '../notes.ts';

export function Notes({
  notes = [],
}: {
  readonly notes?: readonly string[] | undefined;
}): VNode | null {
  return notes.length > 0 ? <p class="note">{notes.join(' ')}</p> : null;
}

/** For a game that was reached by a redirect, whose fragment names its note. CSS shows that one. */
export function LinkedNotes(): VNode {
  return (
    <>
      <p class="note linked" id="filled-in">
        {FILLED_IN}
      </p>
      <p class="note linked" id="other-picks">
        The transcript had other picks than these. To replay it, go back and choose its own.
      </p>
    </>
  );
}
