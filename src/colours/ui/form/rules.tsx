import type { VNode } from 'preact';
import type { Scoring } from '../../match-up.ts';

export function Rules({ length, scoring }: { length: number; scoring: Scoring }): VNode {
  const count = ['three', 'four', 'five'][length - 3];
  return (
    <ol class="rules" aria-label="The rules">
      <li>
        You pick {count} colours, and the computer has a different {count}.
      </li>
      <li>
        Cards are turned until the last {count} match a pick. That side takes them all as a trick.
      </li>
      <li>When the pack runs out, the side with more {scoring} wins.</li>
    </ol>
  );
}
