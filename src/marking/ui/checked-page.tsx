import type { VNode } from 'preact';
import { Layout } from '../../shared/ui/layout.tsx';
import type { Marking } from '../check.ts';
import { MarkingView } from './marking-view.tsx';

/** The page that answers the form when JavaScript is off. */
export function CheckedPage({
  origin,
  marking,
}: {
  readonly origin: string;
  readonly marking: Marking;
}): VNode {
  return (
    <Layout
      title="Your program, checked"
      sheets={['check']}
      description="A program’s game beside the right one."
      url={`${origin}/check`}
    >
      <div class="stack">
        <h1>Your program, checked</h1>
        <MarkingView marking={marking} />
        <p>
          <a class="button" href="/check">
            Check another
          </a>
        </p>
      </div>
    </Layout>
  );
}
