import type { Game } from '../game.ts';
import { answerWith, formatChallenge } from '../links/challenge.ts';
import { formatPermalink } from '../links/permalink.ts';
import { formatSetUp, setUpOf } from '../links/set-up.ts';
import type { Picked } from '../match-up.ts';
import { rivalsOf } from '../sequence.ts';
import { bestReply } from './best-reply.ts';
import { type Chances, chancesThrough, turningCard } from './chances.ts';

/** Enough of a game to list it and link to it. */
export interface Summary extends Pick<Game, 'user' | 'computer' | 'score' | 'outcome'> {
  readonly path: string;
}

/** What a game page says beyond the game itself. Worked out beforehand, it keeps the page's script small. */
export interface Hindsight {
  /** Before any card, and after each. */
  readonly chances: readonly Chances[];
  readonly turningCard: number;
  readonly otherPicks: readonly Summary[];
  readonly isBestReply: boolean;
  /** The path of the form for a game of this kind, with nothing else filled in. */
  readonly freshStart: string;
  /** The path of the form as it was set up, for each way that the computer may have picked. */
  readonly setUps: Readonly<Record<Picked, string>>;
  readonly challenge: string;
}

export function summaryOf(game: Game): Summary {
  const { user, computer, score, outcome } = game;
  return { user, computer, score, outcome, path: formatPermalink(game) };
}

export function hindsightOf(game: Game): Hindsight {
  const { user, computer, scoring } = game;
  const chances = chancesThrough(game);
  const setUp = (picked: Picked): string => formatSetUp(setUpOf(game, picked));
  return {
    chances,
    turningCard: turningCard(chances, game.outcome),
    otherPicks: rivalsOf(computer)
      .filter((other) => other !== user)
      .map((other) => summaryOf(answerWith(other, game))),
    isBestReply: computer === bestReply(user, scoring),
    freshStart:
      user.length === 3 && scoring === 'tricks'
        ? '/'
        : formatSetUp({ user: user.length, opponent: 'random', scoring }),
    setUps: { random: setUp('random'), best: setUp('best'), named: setUp('named') },
    challenge: formatChallenge({ game }),
  };
}
