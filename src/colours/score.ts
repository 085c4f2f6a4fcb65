import type { Outcome, Scoring, Side } from './match-up.ts';
import type { Trick } from './tricks.ts';

export type Score = Readonly<Record<Side, number>>;

export function scoreOf(tricks: readonly Trick[], scoring: Scoring): Score {
  const score = { user: 0, computer: 0 };
  for (const { winner, cards } of tricks) score[winner] += scoring === 'cards' ? cards.length : 1;
  return score;
}

export function outcomeOf({ user, computer }: Score): Outcome {
  if (user === computer) return 'draw';
  return user > computer ? 'user' : 'computer';
}
