import { PICK_METHODS, type Picked } from '../match-up.ts';

// After a deal, the redirect adds `?dealt=best` to the game's link. It says that the game is the
// visitor's own, and how the computer method, neither of which a permalink holds.

export function formatDealt(method: Picked): string {
  return `?dealt=${method}`;
}

export function parseDealt(search: string): Picked | undefined {
  return PICK_METHODS.find((method) => search === formatDealt(method));
}
