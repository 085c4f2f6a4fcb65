import type { Scoring } from '../colours/match-up.ts';
import { oddsOf } from '../colours/odds/odds.ts';
import { sum } from '../shared/lists.ts';
import { gamesIn, NO_GAMES } from './outcomes.ts';
import type { MatchUpResult, Outcomes } from './schemas.ts';

/** What the exact odds predict for the games that the class played. */
export interface Expectation extends WinRange {
  readonly outcomes: Outcomes;
}

/** The pupils' wins fall in this range at least 19 times in 20. */
interface WinRange {
  readonly low: number;
  readonly high: number;
}

/** Beyond this many games, a normal approximation is as good as counting, and much quicker. */
const MOST_EXACT = 1500;
const TAIL = 0.025;

export function expectationOf(results: readonly MatchUpResult[], scoring: Scoring): Expectation {
  const outcomes = { ...NO_GAMES };
  const groups = results.map(({ user, computer, outcomes: seen }) => {
    const [games, { probability }] = [gamesIn(seen), oddsOf({ user, computer, scoring })];
    for (const key of ['user', 'computer', 'draw'] as const)
      outcomes[key] += games * probability[key];
    return { games, chance: probability.user };
  });
  const games = sum(groups.map((group) => group.games));
  if (games <= MOST_EXACT) return { outcomes, ...exactRange(groups) };
  const reach =
    2 * Math.sqrt(sum(groups.map(({ games, chance }) => games * chance * (1 - chance))));
  return {
    outcomes,
    low: Math.max(0, Math.floor(outcomes.user - reach)),
    high: Math.min(games, Math.ceil(outcomes.user + reach)),
  };
}

/** Builds the chance of each number of wins, a game at a time, and cuts off both tails. */
function exactRange(groups: readonly { games: number; chance: number }[]): WinRange {
  const chances = new Float64Array(sum(groups.map(({ games }) => games)) + 1);
  chances[0] = 1;
  let played = 0;
  for (const { games, chance } of groups) {
    for (let game = 0; game < games; game++) {
      for (let wins = ++played; wins >= 0; wins--) {
        chances[wins] =
          (chances[wins] ?? 0) * (1 - chance) + (wins > 0 ? (chances[wins - 1] ?? 0) * chance : 0);
      }
    }
  }
  const quantile = (share: number): number => {
    let cumulative = 0;
    return chances.findIndex((chance) => {
      cumulative += chance;
      return cumulative >= share;
    });
  };
  return { low: quantile(TAIL), high: quantile(1 - TAIL) };
}
