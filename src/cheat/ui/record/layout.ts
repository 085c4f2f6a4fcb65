import type { Level } from '../../levels.ts';
import type { Choose } from '../../link/digits.ts';
import { addDays, isDay, type LocalTime, UTC } from '../daily/days.ts';
import { isInTime } from '../daily/streak.ts';
import type { DayResult, FirstTry } from '../daily/tries.ts';
import { countAt, type Tally } from '../solo/record.ts';
import type { PlayerRecord } from './merge.ts';

// The layout of version 1 of a record link, which must never change. Each function both writes the
// part that it is given, and reads that part when it is given none.

const LEVELS_V1: readonly Level[] = ['easy', 'normal', 'hard', 'expert'];
const BROWSER_IDS = 2 ** 32;
const MOST_BITS = 24;

const MINUTE_MS = 60_000;
const QUARTER_HOUR_MS = 15 * MINUTE_MS;
const DAY_MS = 86_400_000;
/** A zone is less than a day from UTC. */
const MOST_OFFSET = 24 * 60;

/** The first day is counted from here. */
const EPOCH: FirstTry = { id: '', day: '0000-01-01', begun: { time: 0, offset: UTC } };

/** A game in play stays behind, as does every game's id, which is secret. */
export function walkRecord(choose: Choose, known?: PlayerRecord): PlayerRecord {
  const browsers = Object.entries(known?.tallies ?? {}).filter(([, tally]) =>
    LEVELS_V1.some((level) => countAt(level, [tally]).played > 0),
  );
  const tallies: Record<number, Tally> = {};
  for (let left = walkCount(choose, browsers.length); left > 0; left--) {
    const [id, tally] = browsers.shift() ?? [];
    tallies[choose(BROWSER_IDS, Number(id))] = walkTally(choose, tally);
  }

  const finished = (known?.tries ?? [])
    .filter((it) => it.result)
    .sort((a, b) => a.day.localeCompare(b.day));
  const tries: FirstTry[] = [];
  for (let left = walkCount(choose, finished.length); left > 0; left--)
    tries.push(walkTry(choose, tries.at(-1) ?? EPOCH, finished.shift()));
  return { tallies, tries };
}

function walkTally(choose: Choose, known: Tally | undefined): Tally {
  return Object.fromEntries(
    LEVELS_V1.map((level) => {
      const count = countAt(level, [known]);
      const played = walkCount(choose, count.played);
      return [level, { played, won: walkPart(choose, played, count.won) }];
    }),
  );
}

function walkTry(choose: Choose, before: FirstTry, known: FirstTry | undefined): FirstTry {
  const gap = walkCount(
    choose,
    known && (Date.parse(known.day) - Date.parse(before.day)) / DAY_MS - 1,
  );
  const day = addDays(before.day, gap + 1);
  if (!isDay(day)) throw new RangeError(`${day} is not a day.`);
  const offset = walkFlag(choose, known?.begun.offset === before.begun.offset)
    ? before.begun.offset
    : walkPart(choose, 2 * MOST_OFFSET, known && known.begun.offset + MOST_OFFSET) - MOST_OFFSET;

  // A time matters only to a streak, and there only to tell a missed day from one flown over. So
  // any other try is dated to its day's start if it was in time, and two days on if it was not.
  const midnight = Date.parse(day) - offset * MINUTE_MS;
  const wasInTime = walkFlag(choose, known && isInTime(known));
  let time = wasInTime ? midnight : midnight + 2 * DAY_MS;
  if (wasInTime && !(gap === 0 && isInTime(before)))
    time = walkStart(choose, midnight, known?.begun);
  const begun = { time, offset };
  return { id: '', day, begun, ended: begun, result: walkResult(choose, known?.result) };
}

/** A try in time began on its day or the one before. Every zone's days start on a quarter hour. */
function walkStart(choose: Choose, midnight: number, known: LocalTime | undefined): number {
  const earliest = midnight - DAY_MS;
  const quarters = known && (known.time - earliest) / QUARTER_HOUR_MS;
  const most = (2 * DAY_MS) / QUARTER_HOUR_MS - 1;
  return earliest + walkPart(choose, most, quarters) * QUARTER_HOUR_MS;
}

function walkResult(choose: Choose, known: DayResult | undefined): DayResult {
  const hasWon = walkFlag(choose, known?.hasWon);
  const turns = walkCount(choose, known?.turns, 6);
  const cardsLeft = hasWon ? 0 : walkCount(choose, known?.cardsLeft, 3);
  const bluffs = walkCount(choose, known?.bluffs, 2);
  const caught = walkPart(choose, bluffs, known?.caught);
  const calls = walkCount(choose, known?.calls, 2);
  const rightCalls = walkPart(choose, calls, known?.rightCalls);
  return { hasWon, turns, cardsLeft, bluffs, caught, calls, rightCalls };
}

function walkFlag(choose: Choose, known: boolean | undefined): boolean {
  return choose(2, known ? 1 : 0) === 1;
}

/** A whole number up to `most`. Storage can be edited by hand, so any other is brought in range. */
function walkPart(choose: Choose, most: number, known: number | undefined): number {
  return choose(most + 1, Math.min(Math.max(Math.floor(Number(known)) || 0, 0), most));
}

/** A count in an exponential Golomb code, which is shortest for those that fit in `bits`. */
function walkCount(choose: Choose, known: number | undefined, bits = 0): number {
  const size = 2 ** bits;
  const isLarger = bits < MOST_BITS && walkFlag(choose, Number(known) >= size);
  if (!isLarger) return walkPart(choose, size - 1, known);
  return size + walkCount(choose, Number(known) - size, bits + 1);
}
