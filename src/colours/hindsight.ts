import { type Game, playGame } from './game.ts';
import { type Odds, oddsOf } from './odds.ts';
import { formatPermalink } from './permalink.ts';
import { rivalsOf } from './sequence.ts';

interface OtherPick extends Pick<Game, 'user' | 'score' | 'outcome'> {
  readonly path: string;
}

/** What a game page says beyond the game itself. */
export interface Hindsight {
  readonly chances: Odds['probability'];
  readonly otherPicks: readonly OtherPick[];
}

export function hindsightOf(game: Game): Hindsight {
  const { computer, scoring } = game;
  const otherPicks = rivalsOf(computer)
    .filter((user) => user !== game.user)
    .map((user) => {
      const other = playGame({ user, computer, scoring }, game);
      return { user, score: other.score, outcome: other.outcome, path: formatPermalink(other) };
    });
  return { chances: oddsOf(game).probability, otherPicks };
}
