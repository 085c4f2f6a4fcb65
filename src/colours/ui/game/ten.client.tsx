import type { VNode } from 'preact';
import { hydrateIsland } from '../../../shared/ui/island.tsx';
import type { Outcome, PickMethod, Scoring } from '../../match-up.ts';
import type { GameSummary } from '../../odds/analysis.ts';
import { Chips } from '../chips.tsx';
import { useOwnGames } from '../own-games.ts';
import { Tally } from '../tally.tsx';
import { formatUserResult } from '../wording.ts';

const OPPONENTS: Readonly<Record<PickMethod, string>> = {
  random: 'a new random pick each time',
  best: 'the best reply',
  named: 'one sequence',
};

interface Props {
  readonly origin: string;
  readonly games: readonly GameSummary[];
  readonly method: PickMethod;
  /** This is set if the visitor has just dealt the games. */
  readonly dealt: PickMethod | undefined;
  readonly scoring: Scoring;
  readonly expectedWins: number;
  /** The paths of ten more games, and of the form. */
  readonly more: string;
  readonly form: string;
}

export function TenGames(props: Props): VNode {
  const { origin, games, method, dealt, scoring, expectedWins, more, form } = props;
  const entries = games.map(({ outcome, path }) => ({ outcome, permalink: origin + path }));
  const isOwn = Boolean(useOwnGames(entries, dealt));
  const count = (outcome: Outcome): number =>
    games.filter((game) => game.outcome === outcome).length;
  return (
    <div class="columns arriving">
      <header class="stack">
        <h1>
          {isOwn ? 'You' : 'The player'} won {count('user')} of ten
        </h1>
        <p class="lead">
          Against {OPPONENTS[method]}, by {scoring}: {count('computer')} lost and {count('draw')}{' '}
          drawn. The exact odds expect {expectedWins.toFixed(1)} wins.
        </p>
        <p class="actions">
          <a class="button primary" href={more} rel="nofollow">
            Ten more
          </a>
          <a class="button" href={form}>
            Change the picks
          </a>
        </p>
        <Tally />
      </header>
      <ol class="game-list ten" aria-label="The games">
        {games.map((game, index) => (
          <li key={game.path}>
            <a href={game.path} class={game.outcome}>
              <span class="hint">{index + 1}</span>
              <span>
                <Chips sequence={game.user} /> v <Chips sequence={game.computer} />
              </span>
              <span>{formatUserResult(game)}</span>
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}

hydrateIsland('ten', TenGames);
