import type { VNode } from 'preact';
import { formatLab, type Lab } from '../../colours/links/lab.ts';
import { Island } from '../site/island.tsx';
import { Layout } from '../site/layout.tsx';
import type { Problem } from '../site/problem.tsx';
import { WhyLab } from './why-lab.tsx';

interface Props {
  readonly origin: string;
  readonly first: Lab;
  readonly problem?: Problem;
}

export function LabPage({ origin, first, problem }: Props): VNode {
  return (
    <Layout
      title="Penney’s game: why the second pick wins"
      sheets={['reading', 'why']}
      description="Any two picks as a race, with the exact chance at every step. Toss coins through it, and see in five short steps why no pick is safe."
      url={origin + formatLab(first)}
      script="why"
      hasFaces={false}
    >
      <Island name="why" of={WhyLab} props={{ origin, first, problem }} />
    </Layout>
  );
}
