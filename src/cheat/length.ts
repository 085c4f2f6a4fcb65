import { claimRuleOf, placesIn, RULES_V1, type Rules } from './house-rules.ts';

/** Reckoned from the pages' pauses and timers, with a few seconds' thought for each play. */
const SECONDS_A_TURN = { alone: 5, friends: 9 } as const;
export type Company = keyof typeof SECONDS_A_TURN;

/** A fit to games among normal players: more cards make a longer race, and more seats a shorter one. */
export function typicalTurns(rules: Rules): number {
  const { first, later } = claimRuleOf(rules).turns;
  const toFirst = first * (RULES_V1.seats / rules.seats) ** 0.25;
  return rules.packs ** 0.4 * (toFirst + later * (placesIn(rules) - 1));
}

/** Rounded, so that it does not seem exact. */
export function typicalMinutes(rules: Rules, company: Company): number {
  const minutes = (typicalTurns(rules) * SECONDS_A_TURN[company]) / 60;
  return minutes < 15 ? Math.round(minutes) : 5 * Math.round(minutes / 5);
}
