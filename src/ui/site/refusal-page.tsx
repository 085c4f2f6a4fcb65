import type { VNode } from 'preact';
import { CardRow } from '../cards/card-face.tsx';
import { Layout } from './layout.tsx';

interface Props {
  readonly origin: string;
  readonly status: number;
  readonly detail: string;
}

export function RefusalPage({ origin, status, detail }: Props): VNode {
  const title = status === 404 ? 'Not in the pack' : 'That did not work';
  return (
    <Layout title={title} description={detail} url={`${origin}/404`}>
      <div class="lost">
        <CardRow cards={status === 404 ? ['4S', null, '4H'] : [null, null, null]} />
        <h1>{title}</h1>
        <p class="lead">{detail}</p>
        <p class="actions">
          <a class="button primary" href="/">
            Deal a new game
          </a>
          <a class="button" href="/cheat" target="_top" data-cheat>
            Play Cheat
          </a>
        </p>
      </div>
    </Layout>
  );
}
