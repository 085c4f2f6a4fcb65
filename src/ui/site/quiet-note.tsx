import type { VNode } from 'preact';

/** What a page says once its poller has stopped. */
export const QUIET = 'Updates are paused. Tap or press a key to resume.';

/** It floats, so that the tap which ends it does not move the page under the finger. */
export function QuietNote({ isQuiet }: { readonly isQuiet: boolean }): VNode {
  return (
    <p class="banner" role="status">
      {isQuiet && QUIET}
    </p>
  );
}
