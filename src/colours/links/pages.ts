import type { Opponent, Scoring, Side } from '../match-up.ts';
import type { Sequence } from '../sequence.ts';

// Links from one of our pages to another.

/** Where the site's links open the lab: at a race that can be seen whole, with its answer held back. */
export const LAB_OPENER = '/why?user=HH&computer=TH&stage=predict';

/** A link that deals new games: one at `/api/play`, or ten at `/ten`. */
export function dealLink(
  path: '/api/play' | '/ten',
  user: Sequence,
  computer: Opponent,
  scoring: Scoring,
): string {
  return `${path}?user=${user}&computer=${computer}&scoring=${scoring}`;
}

export function labLink({ user, computer }: Readonly<Record<Side, string>>): string {
  return `/why?user=${user}&computer=${computer}`;
}
