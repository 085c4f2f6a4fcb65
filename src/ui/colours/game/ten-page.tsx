import type { VNode } from 'preact';
import type { Game } from '../../../colours/game.ts';
import { chosenSeed, formatSetUp, type SetUp } from '../../../colours/links/set-up.ts';
import { type Picked, pickedBy } from '../../../colours/match-up.ts';
import { summaryOf } from '../../../colours/odds/hindsight.ts';
import { oddsOf } from '../../../colours/odds/odds.ts';
import { at, sum } from '../../../util/lists.ts';
import { Island } from '../../site/island.tsx';
import { Layout } from '../../site/layout.tsx';
import { dealLink } from '../wording.ts';
import { TenGames } from './ten-games.tsx';

interface Props {
  readonly url: string;
  readonly setUp: SetUp;
  readonly games: readonly Game[];
  readonly dealt: Picked | undefined;
}

export function TenPage({ url, setUp, games, dealt }: Props): VNode {
  const first = at(games, 0);
  const { opponent, scoring } = setUp;
  const props = {
    origin: new URL(url).origin,
    games: games.map(summaryOf),
    picked: pickedBy(opponent),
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
