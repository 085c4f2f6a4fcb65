import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dailyTerms } from '../../../src/cheat/daily.ts';
import { writeChoices } from '../../../src/cheat/link/digits.ts';
import { gameView } from '../../../src/cheat/reports.ts';
import { addDays } from '../../../src/cheat/ui/daily/days.ts';
import { isInTime, streakAt, streakTo } from '../../../src/cheat/ui/daily/streak.ts';
import { dayResultOf } from '../../../src/cheat/ui/daily/tries.ts';
import { formatRecord, parseRecord } from '../../../src/cheat/ui/record/code.ts';
import { mergeRecords } from '../../../src/cheat/ui/record/merge.ts';
import { countAt } from '../../../src/cheat/ui/solo/record.ts';
import { hexDigest } from '../../../src/shared/digest.ts';
import { range } from '../../../src/shared/lists.ts';
import { stepsOf } from '../../support/cheat.ts';
import { fixture } from '../../support/fixtures.ts';

const FROZEN = fixture('record-links.json');
const [{ code: CODE }] = FROZEN;
const HOUR_MS = 3_600_000;
const DAYS = range(8).map((n) => addDays('2027-02-25', n));

const result = fc
  .record({ turns: fc.nat(3000), cardsLeft: fc.nat(52), a: fc.nat(40), b: fc.nat(40) })
  .map(({ turns, cardsLeft, a, b }) => ({
    hasWon: cardsLeft === 0,
    turns,
    cardsLeft,
    bluffs: a + b,
    caught: a,
    calls: 2 * b,
    rightCalls: b,
  }));

/** Begun up to two days early or late, in zones on both sides of the date line. */
const tryOn = (day) =>
  fc
    .tuple(
      fc.integer({ min: -30 * HOUR_MS, max: 30 * HOUR_MS }),
      fc.constantFrom(0, 0, 345, -660, 780),
      fc.constantFrom(1, 1, 1, 50),
      fc.option(result, { nil: undefined }),
    )
    .map(([after, offset, hours, result]) => {
      const begun = { time: Date.parse(day) - offset * 60_000 + after, offset };
      const ended = result && { time: begun.time + hours * HOUR_MS, offset };
      return { id: 'secret', day, begun, ended, result };
    });

const recordIn = (browser) =>
  fc
    .tuple(
      fc.subarray(DAYS).chain((days) => fc.tuple(...days.map(tryOn))),
      fc.nat(),
      fc.nat(99),
    )
    .map(([tries, played, won]) => ({
      tallies: { [browser]: { hard: { played: (played % 9999) + won + 1, won } } },
      tries,
    }));

const carried = (record) => parseRecord(formatRecord(record));
const hardGames = ({ tallies }) => countAt('hard', Object.values(tallies));
const results = ({ tries }) =>
  Object.fromEntries(tries.flatMap(({ day, result }) => (result ? [[day, result]] : [])));
const daysInTime = ({ tries }) => new Set(tries.filter(isInTime).map(({ day }) => day));

test.each(FROZEN)('the frozen link $code opens, and is spelt the same', ({ code, record }) => {
  expect(parseRecord(code)).toEqual(record);
  expect(formatRecord(record)).toBe(code);
});

test('a link keeps every result and streak, and no id or game in play', () => {
  fc.assert(
    fc.property(recordIn(2 ** 32 - 1), (record) => {
      const read = carried(record);
      const streaks = ({ tries }) => DAYS.map((day) => streakTo(tries, day));
      expect([results(read), hardGames(read), streaks(read)]).toEqual([
        results(record),
        hardGames(record),
        streaks(record),
      ]);
      expect(read.tries.filter(({ id, result }) => id || !result)).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

test('a merge loses nothing, and twice or there and back counts nothing twice', () => {
  fc.assert(
    fc.property(recordIn(1), recordIn(2), (phone, laptop) => {
      const merged = mergeRecords(laptop, carried(phone));
      expect(results(merged)).toEqual({ ...results(phone), ...results(laptop) });
      expect(daysInTime(merged)).toEqual(daysInTime(phone).union(daysInTime(laptop)));
      expect(hardGames(merged).played).toBe(hardGames(phone).played + hardGames(laptop).played);
      expect(mergeRecords(merged, carried(phone))).toEqual(merged);

      const back = mergeRecords(phone, carried(merged));
      expect(hardGames(back)).toEqual(hardGames(merged));
      expect(mergeRecords(merged, carried(back))).toEqual(merged);
    }),
  );
});

test('an older link takes nothing away', () => {
  const after = (played) => ({ tallies: { 1: { hard: { played, won: played - 1 } } }, tries: [] });
  expect(hardGames(mergeRecords(after(5), carried(after(3))))).toEqual({ played: 5, won: 4 });
  expect(hardGames(mergeRecords(after(3), carried(after(5))))).toEqual({ played: 5, won: 4 });
});

test('a year of daily play fits in 2,000 characters', () => {
  const played = range(20).map((n) => {
    const { seed, ...terms } = dailyTerms(addDays('2027-01-01', n));
    return dayResultOf(gameView(stepsOf(seed, terms).at(-1), '', ''));
  });
  const tries = range(365).map((n) => {
    const day = addDays('2027-01-01', n);
    const begun = { time: Date.parse(day) + 9 * HOUR_MS, offset: 60 };
    return { id: 'secret', day, begun, ended: begun, result: played[n % played.length] };
  });
  const code = formatRecord({ tallies: { 1: { normal: { played: 365, won: 99 } } }, tries });
  expect(code.length).toBeLessThan(2000);
  expect(streakAt(parseRecord(code).tries, tries.at(-1).begun)).toBe(365);
});

test('storage that was edited by hand still gives a link', () => {
  const [first] = parseRecord(CODE).tries;
  const tallies = { 1: { easy: { played: 2.5, won: 7 }, hard: 'x' }, 2: null };
  const read = carried({ tallies, tries: [{ ...first, result: { turns: -1, calls: 1e99 } }] });
  expect(read.tallies[1].easy).toEqual({ played: 2, won: 2 });
});

test.each([
  `https://example.org/cheat/record#${CODE}`,
  ` (https://example.org/cheat/record#${CODE}).\n`,
  `${CODE.slice(0, 30)}\r\n${CODE.slice(30)}`,
])('%j is read', (link) => {
  expect(parseRecord(link)).toEqual(parseRecord(CODE));
});

test('a link cut anywhere is refused as cut, and one changed anywhere is refused', () => {
  for (const place of range(CODE.length)) {
    expect(() => parseRecord(CODE.slice(0, place || 1))).toThrow('cut short');
    const changed = [...CODE].with(place, CODE[place] === '3' ? '4' : '3').join('');
    expect(() => parseRecord(changed)).toThrow(place > 6 ? 'altered' : /^This /);
  }
});

const endless = writeChoices((choose) => range(500).map(() => choose(2, 1)));

test.each([
  ['', 'not a record link'],
  ['https://example.org/cheat/record', 'not a record link'],
  [CODE.replace('r1', 'r2'), 'newer format'],
  [CODE.padEnd(50_000, 'x'), 'too long'],
  [`r1-${endless.length}-${hexDigest(endless, 8)}-${endless}`, 'holds no record'],
])('refusal %# names its cause', (link, cause) => {
  expect(() => parseRecord(link)).toThrow(cause);
});
