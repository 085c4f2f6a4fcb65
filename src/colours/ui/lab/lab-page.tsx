import type { VNode } from 'preact';
import { Island } from '../../../shared/ui/island.tsx';
import { Layout } from '../../../shared/ui/layout.tsx';
import type { Problem } from '../../../shared/ui/problem.tsx';
import { formatLab, type LabState } from '../../links/lab.ts';
import { WhyLab } from './why.client.tsx';

interface Props {
  readonly origin: string;
  readonly first: LabState;
  readonly problem?: Problem | undefined;
}

export function LabPage({ origin, first, problem }: Props): VNode {
  return (
    <Layout
      title="Penney’s game: race any two runs of tosses"
      sheets={['reading', 'why']}
      description="Any two runs and any coin, with the exact chance at every step. Predict the winner, toss coins through the race, and see why."
      url={origin + formatLab(first)}
      script="why"
      hasFaces={false}
    >
      <Island name="why" of={WhyLab} props={{ origin, first, problem }} />
    </Layout>
  );
}
