import type { VNode } from 'preact';
import type { Game } from '../../colours/game.ts';
import { summaryOf } from '../../colours/hindsight.ts';
import { pickedBy } from '../../colours/match-up.ts';
import { oddsOf } from '../../colours/odds.ts';
import { chosenSeed, formatSetUp, type SetUp } from '../../colours/set-up.ts';
import { at, sum } from '../../util/lists.ts';
import { Island } from '../site/island.tsx';
import { Layout } from '../site/layout.tsx';
import { TenGames } from './ten-games.tsx';
import { dealLink } from './wording.ts';

interface Props {
  readonly url: string;
  readonly setUp: SetUp;
  readonly games: readonly Game[];
}

export function TenPage({ url, setUp, games }: Props): VNode {
  const first = at(games, 0);
  const { opponent, scoring } = setUp;
  const props = {
    origin: new URL(url).origin,
    games: games.map(summaryOf),
    picked: pickedBy(opponent),
    scoring,
    expectedWins: sum(games.map((game) => oddsOf(game).probability.user)),
    more: dealLink('/ten', first.user, opponent, scoring),
    form: formatSetUp({ ...setUp, seed: chosenSeed(setUp.seed) }),
  };
  return (
    <Layout
      title={`Ten games of ${first.user}`}
      description="Ten deals at once, each with a link that replays it card for card."
      url={url}
      script="ten"
    >
      <Island name="ten" of={TenGames} props={props} />
    </Layout>
  );
}
