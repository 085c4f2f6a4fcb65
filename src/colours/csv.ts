import { formatCsv, UTF8_MARK } from '../util/csv.ts';
import { range } from '../util/lists.ts';
import { type Experiment, experimentGame } from './experiment.ts';
import type { OddsRow } from './odds-table.ts';
import { formatPermalink } from './permalink.ts';

export function tableCsv(rows: readonly OddsRow[]): string {
  const lines = rows.flatMap(({ best, replies }) =>
    replies.map(({ user, computer, scoring, counts, probability, firstTrick, coins }) => ({
      user,
      computer,
      scoring,
      best_reply: computer === best,
      user_wins: counts.user,
      computer_wins: counts.computer,
      draws: counts.draw,
      p_user: probability.user,
      p_computer: probability.computer,
      p_draw: probability.draw,
      p_computer_first_trick: firstTrick.probability.computer,
      p_computer_coins: coins.computer,
    })),
  );
  return formatCsv(lines);
}

export function experimentCsv(experiment: Experiment, origin: string): string {
  const lines = range(experiment.games).map((index) => {
    const game = experimentGame(experiment, index + 1);
    const { seed, user, computer, scoring, score, outcome } = game;
    const scores = { user_score: score.user, computer_score: score.computer };
    const permalink = origin + formatPermalink(game);
    return { game: index + 1, seed, user, computer, scoring, ...scores, outcome, permalink };
  });
  return UTF8_MARK + formatCsv(lines);
}
