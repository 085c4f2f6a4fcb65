import { isSameRules, type Rules } from './house-rules.ts';
import type { Level } from './levels.ts';

/** A date with no time or zone: `2027-01-31`. They sort as text. */
export type Day = string;

export interface DailyTerms {
  readonly seed: string;
  readonly level: Level;
  readonly rules: Rules;
}

const PREFIX = 'daily-';

/** Frozen: people compare results, and may play a day's deal years later. */
export function dailyTerms(day: Day): DailyTerms {
  return {
    seed: PREFIX + day,
    level: 'normal',
    rules: { seats: 4, packs: 1, claims: 'adjacent', ends: 'first-out' },
  };
}

/** The day whose deal a game is, however it was started. */
export function dayOfGame({ seed, level, rules }: DailyTerms): Day | undefined {
  const day = seed.slice(PREFIX.length);
  const daily = dailyTerms(day);
  const isDaily = seed === daily.seed && level === daily.level && isSameRules(rules, daily.rules);
  return isDaily && /^\d{4}-\d\d-\d\d$/.test(day) ? day : undefined;
}
