import type { Rules } from './house-rules.ts';
import type { Level } from './levels.ts';

/** A date with no time or zone, such as `2027-01-31`. Days sort correctly as text. */
export type Day = string;

export interface DailyTerms {
  readonly seed: string;
  readonly level: Level;
  readonly rules: Rules;
}

/** These must never change, as people compare results and may play a day's deal years later. */
export function dailyTerms(day: Day): DailyTerms {
  return {
    seed: `daily-${day}`,
    level: 'normal',
    rules: { seats: 4, packs: 1, claims: 'adjacent', ends: 'first-out' },
  };
}
