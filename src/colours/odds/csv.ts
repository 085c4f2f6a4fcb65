import { type CsvRow, formatCsv, UTF8_MARK } from '../../util/csv.ts';
import { range } from '../../util/lists.ts';
import type { Game } from '../game.ts';
import { formatPermalink } from '../links/permalink.ts';
import { bestReply } from './best-reply.ts';
import { type Experiment, experimentGame } from './experiment.ts';
import type { Odds } from './odds.ts';

export function oddsCsv(rows: readonly Odds[]): string {
  const lines = rows.map(({ user, computer, scoring, counts, probability, firstTrick, coins }) => ({
    user,
    computer,
    scoring,
    best_reply: computer === bestReply(user, scoring),
    user_wins: counts.user,
    computer_wins: counts.computer,
    draws: counts.draw,
    p_user: probability.user,
    p_computer: probability.computer,
    p_draw: probability.draw,
    p_computer_first_trick: firstTrick.probability.computer,
    p_computer_coins: coins.computer,
  }));
  return formatCsv(lines);
}

export function experimentRow(game: Game, number: number, origin: string): CsvRow {
  const { seed, user, computer, scoring, score, outcome } = game;
  const permalink = origin + formatPermalink(game);
  return {
    game: number,
    seed,
    user,
    computer,
    scoring,
    user_score: score.user,
    computer_score: score.computer,
    outcome,
    permalink,
  };
}

export function experimentCsv(experiment: Experiment, origin: string): string {
  return (
    UTF8_MARK +
    formatCsv(
      range(experiment.games).map((index) =>
        experimentRow(experimentGame(experiment, index + 1), index + 1, origin),
      ),
    )
  );
}
