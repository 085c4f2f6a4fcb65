import { type CsvRow, formatCsv, UTF8_MARK } from '../../shared/csv.ts';
import { range } from '../../shared/lists.ts';
import { formatLetters } from '../faces.ts';
import type { Game } from '../game.ts';
import { formatPermalink } from '../links/permalink.ts';
import type { Sequence } from '../sequence.ts';
import { type Experiment, experimentGame } from './experiment.ts';
import type { OddsReport } from './odds-report.ts';
import { facesOf } from './supply.ts';

/** A row of an odds table. Scripts read these columns, so their names and order must not change. */
export function oddsRow(odds: OddsReport, best: Sequence): CsvRow {
  const { user, computer, scoring, counts, probability, firstTrick, coins } = odds;
  return {
    user: formatLetters(user, facesOf(odds)),
    computer: formatLetters(computer, facesOf(odds)),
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
    source: odds.source,
    size: odds.size,
  };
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
  const rows = range(experiment.games).map((index) =>
    experimentRow(experimentGame(experiment, index + 1), index + 1, origin),
  );
  return UTF8_MARK + formatCsv(rows);
}
