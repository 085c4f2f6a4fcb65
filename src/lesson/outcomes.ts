import type { Outcome } from '../colours/match-up.ts';
import { MOST_IN_A_ROUND, type Round } from './lesson.ts';
import type { Outcomes, Pupil } from './schemas.ts';

export const NO_GAMES: Outcomes = { user: 0, computer: 0, draw: 0 };

export function gamesIn({ user, computer, draw }: Outcomes): number {
  return user + computer + draw;
}

export function gamesLeft({ tally }: Pick<Pupil, 'tally'>, round: Round): number {
  return MOST_IN_A_ROUND - gamesIn(tally[round]);
}

export function sumOutcomes(all: readonly Outcomes[]): Outcomes {
  return all.reduce(
    (a, b) => ({ user: a.user + b.user, computer: a.computer + b.computer, draw: a.draw + b.draw }),
    NO_GAMES,
  );
}

export function countOutcomes(games: readonly { readonly outcome: Outcome }[]): Outcomes {
  return sumOutcomes(games.map(({ outcome }) => ({ ...NO_GAMES, [outcome]: 1 })));
}
