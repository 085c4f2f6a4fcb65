export const SEAT_COUNTS = [3, 4, 5, 6] as const;
export const CLAIMS = ['adjacent', 'ascending'] as const;
export const ENDS = ['two-left', 'first-out'] as const;

/** What may differ from one game to another. docs/cheat.md explains each. */
export interface Rules {
  readonly seats: number;
  readonly claims: (typeof CLAIMS)[number];
  readonly ends: (typeof ENDS)[number];
}

/** The defaults. Frozen: high scores are won under them. */
export const RULES_V1: Rules = { seats: 4, claims: 'adjacent', ends: 'two-left' };

/** Every set of rules that a game can have. */
export const VARIANTS: readonly Rules[] = SEAT_COUNTS.flatMap((seats) =>
  CLAIMS.flatMap((claims) => ENDS.map((ends) => ({ seats, claims, ends }))),
);

export function isStandard({ seats, claims, ends }: Rules): boolean {
  return seats === RULES_V1.seats && claims === RULES_V1.claims && ends === RULES_V1.ends;
}

/** The game ends once this many seats have a place. */
export function placesIn({ seats, ends }: Rules): number {
  return ends === 'first-out' ? 1 : seats - 2;
}
