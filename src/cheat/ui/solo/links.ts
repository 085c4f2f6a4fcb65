import type { GameTerms } from '../rules/game-terms.ts';

// What follows the `#` of the table's address: a game's id, the start of a new game, or a result.
// Browsers send it in no request or referrer, so a secret id is safe there.

export const FRAGMENTS = { deal: '#deal?', carryOn: '#game?', result: '#result-' } as const;

export interface SoloTerms extends GameTerms {
  readonly seed?: string;
}

export function soloLink(id: string): string {
  return `/cheat/table#${id}`;
}

/** Deals a game in the browser. The terms go in the link, as storage may be blocked. */
export function dealLink({ level, seed = '', seats, packs, claims, ends }: SoloTerms): string {
  const query = { level, seats: String(seats), packs: String(packs), claims, ends, seed };
  return `/cheat/table${FRAGMENTS.deal}${new URLSearchParams(query)}`;
}

/** Carries on in the browser from a game's code, after making a move if one is given. */
export function carryOnLink(code: string, move?: string): string {
  return `/cheat/table${FRAGMENTS.carryOn}${new URLSearchParams({ ...(move && { move }), code })}`;
}

export function replayPath(permalink: string): string {
  return new URL(permalink).pathname;
}
