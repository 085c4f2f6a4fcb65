import type { VNode } from 'preact';
import { Island } from '../../../shared/ui/island.tsx';
import { Layout } from '../../../shared/ui/layout.tsx';
import { isolate } from '../../../shared/words.ts';
import type { ReviewedReplay } from '../../review/schemas.ts';
import { ReplayView } from './replay-view.tsx';
import { seatsOf, summaryOf, winnerOf } from './replay-words.ts';

export function ReplayPage({ replay }: { readonly replay: ReviewedReplay }): VNode {
  const { level, shared, permalink } = replay;
  const where = shared ? 'among friends' : `at the ${level} table`;
  return (
    <Layout
      title={`${isolate(winnerOf(seatsOf(replay)).name)} wins at Cheat`}
      sheets={['reading', 'playback', 'cheat', 'room']}
      description={`${summaryOf(replay)} ${where}. Watch it with every hand face up.`}
      url={permalink}
      picture={`${permalink}.png`}
      script="cheat-replay"
      bodyClass="at-table"
    >
      <h1 class="unseen">A game of Cheat</h1>
      <Island name="cheat-replay" of={ReplayView} props={{ replay }} />
    </Layout>
  );
}
