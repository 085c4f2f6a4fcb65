import type { VNode } from 'preact';
import { Island } from '../../../shared/ui/island.tsx';
import { Layout } from '../../../shared/ui/layout.tsx';
import { isolate } from '../../../shared/words.ts';
import { TablePage } from './cheat-table.client.tsx';

interface Props {
  /** The code of the invite's table, followed by those of its rematches. */
  readonly codes: readonly string[];
  readonly url: string;
  readonly host: string | undefined;
}

/** This is rendered on the server, so that a chat's link preview can name the host. */
export function InvitePage({ codes, url, host }: Props): VNode {
  return (
    <Layout
      title={`Join ${host ? `${isolate(host)}’s` : 'a'} game of Cheat`}
      sheets={['reading', 'cheat', 'room']}
      description={`Table ${codes.at(-1)}. Type a name and take a seat: there is nothing to install, and no account.`}
      url={url}
      picture="/preview-table.png"
      script="cheat-table"
      bodyClass="at-table"
    >
      <h1 class="unseen">Cheat with friends</h1>
      <noscript>
        <p class="problem">Playing Cheat needs JavaScript.</p>
      </noscript>
      <Island name="cheat-table" of={TablePage} props={{ codes }} />
    </Layout>
  );
}
