import type { VNode } from 'preact';
import { Island } from '../../../shared/ui/island.tsx';
import { Layout } from '../../../shared/ui/layout.tsx';
import type { Problem } from '../../../shared/ui/problem.tsx';
import { formatLab, type LabState } from '../../links/lab.ts';
import { WhyLab } from './why.client.tsx';

interface Props {
  readonly origin: string;
  readonly first: LabState;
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
