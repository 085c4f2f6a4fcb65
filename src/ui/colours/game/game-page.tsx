import type { VNode } from 'preact';
import type { Picked } from '../../../colours/match-up.ts';
import { hindsightOf } from '../../../colours/odds/hindsight.ts';
import type { GameReport } from '../../../colours/report.ts';
import { Island } from '../../site/island.tsx';
import { Layout } from '../../site/layout.tsx';
import { describeGame, titleOf } from '../wording.ts';
import { CompactGame } from './compact-game.tsx';
import type { Answered } from './comparison.tsx';
import { GameReplay } from './game-replay.tsx';

interface Props {
  readonly game: GameReport;
  readonly dealt: Picked | undefined;
  readonly challenge?: Answered;
}

export function GamePage({ game, dealt, challenge }: Props): VNode {
  return (
    <Layout
      title={titleOf(game)}
      sheets={['playback', 'form', 'game']}
      description={describeGame(game)}
      url={challenge?.url ?? game.permalink}
      picture={`${game.permalink}.png`}
      oembed={
        new URL(`/api/oembed?url=${encodeURIComponent(game.permalink)}&format=json`, game.permalink)
          .href
      }
      script="game"
    >
      <Island
        name="game"
        of={GameReplay}
        props={{ game, hindsight: hindsightOf(game), dealt, challenge }}
      />
    </Layout>
  );
}

export function CompactPage({ game }: { readonly game: GameReport }): VNode {
  return (
    <Layout
      title={titleOf(game)}
      sheets={['playback', 'game']}
      description={describeGame(game)}
      url={game.permalink}
      picture={`${game.permalink}.png`}
      script="embed"
      bodyClass="embedded"
      isBare
    >
      <Island name="compact-game" of={CompactGame} props={{ game }} />
    </Layout>
  );
}
