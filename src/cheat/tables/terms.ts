import { RULES_V1, type Rules } from '../house-rules.ts';
import type { Level } from '../levels.ts';

/** What the host chooses. */
export interface TableTerms {
  readonly rules: Rules;
  /** The level of the computer players, including those that cover for a person. */
  readonly level: Level;
  readonly playSeconds: number;
  readonly callSeconds: number;
}

export const USUAL_TERMS: TableTerms = {
  rules: RULES_V1,
  level: 'normal',
  playSeconds: 45,
  callSeconds: 6,
};
export const MOST_SECONDS = 600;

/** How long pages hold a beat of a shared game, in milliseconds. */
export function paceOf({ callSeconds }: Pick<TableTerms, 'callSeconds'>): number {
  return Math.min(550, 90 * callSeconds);
}
/** How many beats it takes to show a call and its result. */
export const PACES_FOR_A_CALL = 4.1;
/** How many beats it takes to show a skip, and a skip that ends a round. */
export const PACES_FOR_A_SKIP = { plain: 1, last: 2.4 } as const;

/** After so many plays missed in a row, nobody waits for a person. */
export const MISSES_UNTIL_AWAY = 2;

/** How long a host has to answer a nudge: enough to get back from sending the invite. */
export const NUDGE_SECONDS = 60;

/** How long a table that never starts is kept. */
export const LOBBY_MS = 86_400_000;

/** The longest that a server holds a poll. */
export const MOST_WAIT_SECONDS = 25;
/** The pause between polls where none can be held: while a clock is running, and otherwise. */
export const POLL_MS = { timed: 1000, untimed: 2000 } as const;

export const REACTIONS = ['laugh', 'doubt', 'gasp', 'oops', 'bravo', 'hurry'] as const;
export type Reaction = (typeof REACTIONS)[number];
/** The least time between one person's reactions. */
export const REACTION_GAP_MS = 1000;
