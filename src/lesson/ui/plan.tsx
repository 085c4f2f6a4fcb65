import type { VNode } from 'preact';
import { sum } from '../../shared/lists.ts';

type PlanPart = readonly [minutes: number, name: string, what: string];

/** The plan starts folded, because the page may be on the projector. */
export function Plan({ parts }: { readonly parts: readonly PlanPart[] }): VNode {
  return (
    <details>
      <summary>
        A {sum(parts.map(([minutes]) => minutes))}-minute plan <span class="hint">(spoilers)</span>
      </summary>
      <ol class="rules">
        {parts.map(([minutes, name, what]) => (
          <li key={name}>
            <b>
              {name}: {minutes} minutes.
            </b>{' '}
            {what}
          </li>
        ))}
      </ol>
    </details>
  );
}
