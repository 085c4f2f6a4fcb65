import type { ComponentChildren, VNode } from 'preact';
import { CardRow } from '../cards/ui/card-face.tsx';
import { Layout } from '../shared/ui/layout.tsx';
import { useSite } from '../shared/ui/site.ts';

interface Props {
  readonly origin: string;
  readonly status: number;
  readonly detail: string;
  /** A way to try again. */
  readonly children?: ComponentChildren;
}

export function ErrorPage({ origin, status, detail, children }: Props): VNode {
  const { otherGames } = useSite();
  const title = status === 404 ? 'Not in the pack' : 'That did not work';
  return (
    <Layout title={title} description={detail} url={`${origin}/404`}>
      <div class="lost">
        <CardRow cards={status === 404 ? ['4S', null, '4H'] : [null, null, null]} />
        <h1>{title}</h1>
        <p class="lead">{detail}</p>
        {children}
        <p class="actions">
          <a class="button primary" href="/">
            Deal a new game
          </a>
          {otherGames.map(({ label, href, target }) => (
            <a key={href} class="button" href={href} target={target}>
              Play {label}
            </a>
          ))}
        </p>
      </div>
    </Layout>
  );
}
