import { afterEach, expect, test, vi } from 'vitest';
import { dailyTerms } from '../../../src/cheat/daily.ts';
import { parOf } from '../../../src/cheat/par.ts';
import { dayOfGame } from '../../../src/cheat/ui/daily/days.ts';
import { call, json } from '../../support/api.ts';

// No storage is set up here: the route must need none.

afterEach(() => vi.useRealTimers());
const daily = (date) => call(`/api/cheat/daily?${new URLSearchParams({ date })}`);

test('a day has its seed, its terms and its par, for good', async () => {
  vi.setSystemTime('2027-01-31T23:59:59Z');
  const response = await daily('2027-01-31');
  expect(response.headers.get('netlify-cdn-cache-control')).toContain('durable');
  const deal = await response.json();
  expect(deal).toEqual({
    date: '2027-01-31',
    seed: 'daily-2027-01-31',
    level: 'normal',
    rules: { seats: 4, packs: 1, claims: 'adjacent', ends: 'first-out' },
    par: { place: 1, turns: 25 },
  });
  const today = await call('/api/cheat/daily');
  expect(today.headers.get('cache-control')).toContain('no-store');
  expect(await today.json()).toEqual(deal);
  expect(await json(daily(' 2027/1/31 '))).toEqual(deal);
});

test('where the expert loses, par has no place, and the length of the game', () => {
  expect(parOf(dailyTerms('2027-01-06'))).toEqual({ place: null, turns: 78 });
});

test('tomorrow is out, and the day after is not', async () => {
  vi.setSystemTime('2027-01-31T00:00:00Z');
  expect((await daily('2027-02-01')).status).toBe(200);
  expect(await json(daily('2027-02-02'))).toMatchObject({
    status: 400,
    field: 'date',
    detail: expect.stringContaining('The latest is 2027-02-01'),
  });
});

test.each(['2026-02-29', '2026-13-01', '01/02/2026', 'today', '2026-01-01T10:00'])(
  '%s is no date',
  async (date) => {
    expect(await json(daily(date))).toMatchObject({
      status: 400,
      detail: expect.stringContaining('is not a date'),
    });
  },
);

test('a game is a day’s deal only under all its terms', () => {
  const terms = dailyTerms('2027-01-31');
  expect(dayOfGame(terms)).toBe('2027-01-31');
  for (const other of [
    { level: 'easy' },
    { seed: 'daily-2027-02-30' },
    { rules: { ...terms.rules, seats: 3 } },
  ])
    expect(dayOfGame({ ...terms, ...other })).toBeUndefined();
});
