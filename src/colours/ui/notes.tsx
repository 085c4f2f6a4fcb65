import type { VNode } from 'preact';
import { FILLED_IN } from '../notes.ts';

export function Notes({ notes = [] }: { notes?: readonly string[] | undefined }): VNode | null {
  return notes.length > 0 ? <p class="note">{notes.join(' ')}</p> : null;
}

/** Notes for a game reached by a redirect. CSS shows only the one that the URL's fragment names. */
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
