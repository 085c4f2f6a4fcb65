import { PICKED_WAYS, type Picked } from '../match-up.ts';

// After a deal, the redirect adds `?dealt=best` to the game's link. It says that the game is the
// visitor's own, and how the computer picked, neither of which a permalink holds.

export function formatDealt(picked: Picked): string {
  return `?dealt=${picked}`;
}

export function parseDealt(search: string): Picked | undefined {
  return PICKED_WAYS.find((picked) => search === formatDealt(picked));
}
