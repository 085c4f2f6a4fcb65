import type { VNode } from 'preact';
import { Island } from '../../../shared/ui/island.tsx';
import { Layout } from '../../../shared/ui/layout.tsx';
import { analyseGame } from '../../odds/analysis.ts';
import type { GameReport } from '../../report.ts';
import { describeGame, titleOf } from '../wording.ts';
import { CompactGame } from './embed.client.tsx';
import { GameReplay, type ReplayProps } from './game-replay.tsx';

export function GamePage(props: Omit<ReplayProps, 'analysis'>): VNode {
  const { game, challenge } = props;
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
      <Island name="game" of={GameReplay} props={{ ...props, analysis: analyseGame(game) }} />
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
