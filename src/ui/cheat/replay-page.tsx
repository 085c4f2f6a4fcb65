import type { VNode } from 'preact';
import type { Replay } from '../../cheat/schemas.ts';
import { plural } from '../../util/words.ts';
import { Island } from '../site/island.tsx';
import { Layout } from '../site/layout.tsx';
import { namesIn, ReplayView } from './replay-view.tsx';

export function ReplayPage({ replay }: { readonly replay: Replay }): VNode {
  const { seats, moves, level, permalink } = replay;
  const winner = namesIn(replay)[seats.findIndex((seat) => seat.place === 1)];
  const bluffs = plural(moves.filter((move) => move.cheat).length, 'bluff');
  return (
    <Layout
      title={`${winner} wins at Cheat`}
      description={`${plural(moves.length, 'turn')} and ${bluffs} at the ${level} table. Watch it with all four hands face up.`}
      url={permalink}
      picture={`${permalink}.png`}
      script="cheat-replay"
    >
      <Island name="cheat-replay" of={ReplayView} props={{ replay }} />
    </Layout>
  );
}
