import type { VNode } from 'preact';
import { at, sum } from '../../../shared/lists.ts';
import { Island } from '../../../shared/ui/island.tsx';
import { Layout } from '../../../shared/ui/layout.tsx';
import type { Game } from '../../game.ts';
import { dealLink } from '../../links/pages.ts';
import { chosenSeed, formatSetUp, type SetUp } from '../../links/set-up.ts';
import { type PickMethod, pickMethodOf } from '../../match-up.ts';
import { summaryOf } from '../../odds/analysis.ts';
import { oddsOf } from '../../odds/odds.ts';
import { TenGames } from './ten.client.tsx';

interface Props {
  readonly url: string;
  readonly setUp: SetUp;
  readonly games: readonly Game[];
  readonly dealt: PickMethod | undefined;
}

export function TenPage({ url, setUp, games, dealt }: Props): VNode {
  const first = at(games, 0);
  const { opponent, scoring } = setUp;
  const props = {
    origin: new URL(url).origin,
    games: games.map(summaryOf),
    method: pickMethodOf(opponent),
    dealt,
    scoring,
    expectedWins: sum(games.map((game) => oddsOf(game).probability.user)),
    more: dealLink('/ten', first.user, opponent, scoring),
    form: formatSetUp({ ...setUp, seed: chosenSeed(setUp.seed) }),
  };
  return (
    <Layout
      title={`Ten games of ${first.user}`}
      sheets={['form', 'game']}
      description="Ten deals at once, each with a link that replays it card for card."
      url={url}
      script="ten"
      hasFaces={false}
    >
      <Island name="ten" of={TenGames} props={props} />
    </Layout>
  );
}
