import { type DailyTerms, type Day, dailyTerms } from '../../daily.ts';
import { isSameRules } from '../../house-rules.ts';

/** How many minutes a time zone is ahead of UTC. */
export type UtcOffset = number;
export const UTC: UtcOffset = 0;

/** A time, with the player's time zone at that time. */
export interface LocalTime {
  readonly time: number;
  readonly offset: UtcOffset;
}

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

export function now(): LocalTime {
  return { time: Date.now(), offset: -new Date().getTimezoneOffset() };
}

export function dayAt(time: number, offset: UtcOffset): Day {
  return new Date(time + offset * MINUTE_MS).toISOString().slice(0, 10);
}

export function dayOf({ time, offset }: LocalTime): Day {
  return dayAt(time, offset);
}

/** Returns false for 30 February, which some browsers would read as a day in March. */
export function isDay(text: string): boolean {
  const time = Date.parse(`${text}T00:00Z`);
  return !Number.isNaN(time) && dayAt(time, UTC) === text;
}

export function addDays(day: Day, days: number): Day {
  return dayAt(Date.parse(day) + days * DAY_MS, UTC);
}

/** Returns words such as `31 Jan 2027`. */
export function nameDay(day: Day): string {
  return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
}

interface PlayedTerms extends Omit<DailyTerms, 'seed'> {
  /** A game on the server shows none until it ends. */
  readonly seed?: string;
  readonly playedOnFrom?: number | undefined;
}

/** Returns the day if a game is a daily deal. One played on from a replay is not: its cards were seen. */
export function dayOfGame({ seed = '', level, rules, playedOnFrom }: PlayedTerms): Day | undefined {
  if (playedOnFrom !== undefined) return undefined;
  const day = seed.slice(-'2027-01-31'.length);
  const daily = dailyTerms(day);
  const isDaily = seed === daily.seed && level === daily.level && isSameRules(rules, daily.rules);
  return isDaily && isDay(day) ? day : undefined;
}
