import { expect, test } from 'vitest';
import { streakAt, streakTo } from '../../../src/cheat/ui/daily/streak.ts';
import { compareWithPar } from '../../../src/cheat/ui/daily/words.ts';

/** `3 22:00 -8` is 10 at night on 3 March, eight hours behind UTC. */
function moment(text) {
  const [date, clock, hours = 0] = text.split(' ');
  const offset = 60 * Number(hours);
  return { time: Date.parse(`${day(date)}T${clock}Z`) - offset * 60_000, offset };
}
const day = (date) => `2027-03-${String(date).padStart(2, '0')}`;
const played = (date, begun = `${date} 12:00`, ended = begun) => ({
  day: day(date),
  begun: moment(begun),
  ...(ended && { ended: moment(ended) }),
});

test.each([
  ['no games', [], '1 12:00', 0],
  ['three days running', [played(1), played(2), played(3)], '3 13:00', 3],
  ['today still to play', [played(1), played(2)], '3 23:59', 2],
  ['a day gone by', [played(1), played(2)], '4 00:00', 0],
  ['a gap', [played(1), played(3), played(4)], '4 13:00', 2],
  ['a game that runs past midnight', [played(1), played(2, '2 23:58', '3 00:07')], '3 00:08', 2],
  ['that game still in play', [played(1), played(2, '2 23:58', null)], '3 00:05', 1],
  ['that game left for days', [played(1), played(2, '2 23:58', null)], '4 00:05', 0],
  [
    'that game finished days later',
    [played(1), played(2, '2 23:58', '5 10:00'), played(3)],
    '3 13:00',
    1,
  ],
  [
    'two minutes either side of midnight',
    [played(1, '1 23:59'), played(2, '2 00:01')],
    '2 00:10',
    2,
  ],
  ['a missed day played later', [played(1), played(3), played(2, '3 13:00')], '3 14:00', 1],
  [
    'tomorrow’s, from a friend to the east',
    [played(1), played(2), played(3, '2 20:00')],
    '2 21:00',
    3,
  ],
  ['a seed from weeks ahead', [played(1), played(2), played(30, '2 20:00')], '2 21:00', 2],
  [
    'flying west into yesterday',
    [played(1, '1 09:00 11'), played(2, '2 09:00 11')],
    '1 20:00 -8',
    2,
  ],
  ['flying east over a date', [played(1, '1 20:00 -8')], '3 08:00 11', 1],
  ['and playing on there', [played(1, '1 20:00 -8'), played(3, '3 08:00 11')], '4 08:00 11', 2],
  [
    'and missing a day by both clocks',
    [played(1, '1 20:00 -8'), played(3, '3 20:00 11')],
    '3 21:00 11',
    1,
  ],
  [
    'the clocks going forward',
    [played(27, '27 23:30 0'), played(28, '28 23:30 1')],
    '29 00:10 1',
    2,
  ],
])('the streak after %s', (_, tries, now, streak) => {
  expect(streakAt(tries, moment(now))).toBe(streak);
});

test('a result is shared with the streak as it stood on its day', () => {
  const tries = [played(1), played(2), played(3), played(5, '9 12:00')];
  expect([1, 2, 3, 4, 5].map((date) => streakTo(tries, day(date)))).toEqual([1, 2, 3, 0, 0]);
});

test.each([
  [true, 40, 1, '1 turn under par'],
  [true, 41, 1, 'Level with par'],
  [true, 53, 1, '12 turns over par'],
  [false, 20, 1, 'Par was a win in 41 turns'],
  [true, 90, null, 'Beat par: the expert lost'],
  [false, 90, null, 'Level with par: the expert lost too'],
])('winning (%s) after %i turns, where par has place %s', (hasWon, turns, place, words) => {
  expect(compareWithPar({ hasWon, turns }, { place, turns: 41 })).toBe(words);
});
