import { PICK_METHODS, type PickMethod } from '../match-up.ts';

// After a deal, the redirect adds `?dealt=best` to the game's link. It says that the game is the
// visitor's own, and how the computer method, neither of which a permalink holds.

export function formatDealt(method: PickMethod): string {
  return `?dealt=${method}`;
}

export function parseDealt(search: string): PickMethod | undefined {
  return PICK_METHODS.find((method) => search === formatDealt(method));
}
