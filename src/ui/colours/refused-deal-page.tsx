import type { VNode } from 'preact';
import type { Fault } from '../site/fault.tsx';
import { Island } from '../site/island.tsx';
import { Layout } from '../site/layout.tsx';
import type { FormChoices } from './choices.ts';
import { DealForm } from './deal-form.tsx';

interface Props {
  readonly origin: string;
  readonly choices: FormChoices;
  readonly fault: Fault;
}

export function RefusedDealPage({ origin, choices, fault }: Props): VNode {
  return (
    <Layout title="Not dealt yet" description={fault.message} url={`${origin}/`} script="home">
      <div class="narrow" id="home">
        <h1>Not dealt yet</h1>
        <Island name="deal-form" of={DealForm} props={{ refused: { choices, fault } }} />
      </div>
    </Layout>
  );
}
