import type { Game } from '../game.ts';
import { answerWith, formatChallenge } from '../links/challenge.ts';
import { formatPermalink } from '../links/permalink.ts';
import { formatSetUp, setUpOf } from '../links/set-up.ts';
import type { PickMethod } from '../match-up.ts';
import { rivalsOf } from '../sequence.ts';
import { bestReply } from './best-reply.ts';
import { type Chances, chancesThrough, turningCard } from './chances.ts';

/** Enough of a game to list it and link to it. */
export interface GameSummary extends Pick<Game, 'user' | 'computer' | 'score' | 'outcome'> {
  readonly path: string;
}

/** What a game's page shows besides the game. The server computes it to keep the script small. */
export interface GameAnalysis {
  /** The chances before the first card, and after each card. */
  readonly chances: readonly Chances[];
  readonly turningCard: number;
  readonly otherPicks: readonly GameSummary[];
  readonly isBestReply: boolean;
  /** The path of a blank form with this game's length and scoring. */
  readonly freshStart: string;
  /** The path of the form filled in for this game, for each way that the computer can pick. */
  readonly setUps: Readonly<Record<PickMethod, string>>;
  readonly challenge: string;
}

export function summaryOf(game: Game): GameSummary {
  const { user, computer, score, outcome } = game;
  return { user, computer, score, outcome, path: formatPermalink(game) };
}

export function analyseGame(game: Game): GameAnalysis {
  const { user, computer, scoring } = game;
  const chances = chancesThrough(game);
  const setUp = (method: PickMethod): string => formatSetUp(setUpOf(game, method));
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
