import { claimRuleOf, placesIn, RULES_V1, type Rules } from './house-rules.ts';

/** Estimated from the pages' pauses and timers, plus a few seconds' thought for each play. */
const SECONDS_A_TURN = { alone: 5, friends: 9 } as const;
export type GameMode = keyof typeof SECONDS_A_TURN;

/**
 * The formula is fitted to games among normal players. More cards make the race for first place
 * longer, and more seats make it shorter.
 */
export function typicalTurns(rules: Rules): number {
  const { first, later } = claimRuleOf(rules).turns;
  const toFirst = first * (RULES_V1.seats / rules.seats) ** 0.25;
  return rules.packs ** 0.4 * (toFirst + later * (placesIn(rules) - 1));
}

/** Long games are rounded to five minutes, so that the estimate does not look exact. */
export function typicalMinutes(rules: Rules, mode: GameMode): number {
  const minutes = (typicalTurns(rules) * SECONDS_A_TURN[mode]) / 60;
  return minutes < 15 ? Math.round(minutes) : 5 * Math.round(minutes / 5);
}
