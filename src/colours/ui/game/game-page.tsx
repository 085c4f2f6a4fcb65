import type { VNode } from 'preact';
import { Island } from '../../../shared/ui/island.tsx';
import { Layout } from '../../../shared/ui/layout.tsx';
import type { PickMethod } from '../../match-up.ts';
import { analyseGame } from '../../odds/analysis.ts';
import type { GameReport } from '../../report.ts';
import { describeGame, titleOf } from '../wording.ts';
import type { ChallengeContext } from './comparison.tsx';
import { CompactGame } from './embed.client.tsx';
import { GameReplay } from './game-replay.tsx';

interface Props {
  readonly game: GameReport;
  readonly dealt: PickMethod | undefined;
  readonly challenge?: ChallengeContext;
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
        props={{ game, analysis: analyseGame(game), dealt, challenge }}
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
