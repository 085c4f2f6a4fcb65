import type { ComponentProps, VNode } from 'preact';
import { ProblemNote } from '../../shared/ui/problem.tsx';

export function NoGame(props: ComponentProps<typeof ProblemNote>): VNode {
  return (
    <div class="narrow stack no-game">
      <ProblemNote {...props} />
      <p>
        <a class="button primary" href="/cheat">
          Go to the Cheat menu
        </a>
      </p>
    </div>
  );
}
