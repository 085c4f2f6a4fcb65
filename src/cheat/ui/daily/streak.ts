import type { Day } from '../../daily.ts';
import { addDays, dayAt, dayOf, type LocalTime } from './days.ts';

export interface TryTimes {
  readonly day: Day;
  readonly begun: LocalTime;
  readonly ended?: LocalTime;
}

/**
 * A try counts towards a streak if it began on its day and ended by the end of the next. It may
 * also begin a day early, through a link from a friend further east.
 */
export function isInTime({ day, begun, ended }: TryTimes): boolean {
  const isBegunInTime = [day, addDays(day, -1)].includes(dayOf(begun));
  return isBegunInTime && ended !== undefined && dayOf(ended) <= addDays(day, 1);
}

/** Flying east can skip a date, so a day is missed only if it is over in the earlier game's zone too. */
function follows(earlier: TryTimes, day: Day, time: number): boolean {
  const next = addDays(earlier.day, 1);
  return day <= next || dayAt(time, earlier.begun.offset) <= next;
}

/** Counts the consecutive days up to and including `day`, or 0 if that was not played in time. */
export function streakTo(tries: readonly TryTimes[], day: Day): number {
  const kept = tries.filter((it) => isInTime(it) && it.day <= day);
  const run = kept.toSorted((a, b) => b.day.localeCompare(a.day));
  if (run[0]?.day !== day) return 0;
  const isFirst = (later: TryTimes, index: number): boolean => {
    const earlier = run[index + 1];
    return !earlier || !follows(earlier, later.day, later.begun.time);
  };
  return run.findIndex(isFirst) + 1;
}

/** Returns the streak that can still be extended. An unfinished game keeps it open while in time. */
export function streakAt(tries: readonly TryTimes[], now: LocalTime): number {
  const last = tries
    .filter(isInTime)
    .toSorted((a, b) => a.day.localeCompare(b.day))
    .at(-1);
  if (!last) return 0;
  const inPlay = tries.filter(
    (it) => !it.ended && it.day > last.day && isInTime({ ...it, ended: now }),
  );
  const nexts = [{ day: dayOf(now), begun: now }, ...inPlay];
  return nexts.some(({ day, begun }) => follows(last, day, begun.time))
    ? streakTo(tries, last.day)
    : 0;
}
