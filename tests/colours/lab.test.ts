import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { formatLab, parseLab } from '../../src/colours/links/lab.ts';
import { runRaces, tossCoins } from '../../src/colours/odds/tosses.ts';
import { findTricks } from '../../src/colours/tricks.ts';
import { queryOf } from '../../src/shared/ui/browser.ts';
import { call } from '../support/api.ts';
import { fc, matchUps, seeds } from '../support/arbitraries.ts';

test('a lab’s link reads back as it was written', async () => {
  const labs = fc.tuple(
    matchUps,
    fc.boolean(),
    fc.constantFrom('colours', 'coins'),
    seeds.filter((it) => !it.includes('\uFFFD')),
    fc.nat(10_000),
  );
  await fc.assert(
    fc.property(labs, ([{ user, computer }, isBest, faces, seed, tosses]) => {
      const lab = { user, computer: isBest ? undefined : computer, faces, seed, tosses };
      expect(parseLab(queryOf(formatLab(lab).slice('/why'.length)))).toEqual(lab);
    }),
  );
});

test('a lab’s link repeats its tosses, for good', async () => {
  expect(await (await call('/why?user=HTHH&computer=THTH&tosses=1000')).text()).toMatch(
    /25 so far.*47 so far/,
  );
});

test('a seed’s tosses are the last bits of its hash’s words', () => {
  const hash = createHash('sha256').update('v1:coins:0:penney').digest();
  expect(tossCoins('penney', 8)).toEqual(
    Array.from({ length: 8 }, (_, word) => 'RB'[hash[4 * word + 3] % 2]),
  );
});

test('the races are the tricks that the same colours would give', async () => {
  await fc.assert(
    fc.property(matchUps, seeds, fc.nat(300), (picks, seed, count) => {
      const tosses = tossCoins(seed, count);
      const { tricks, leftover } = findTricks(
        tosses.map((toss) => (toss === 'R' ? 'AH' : 'AS')),
        picks,
      );
      const { wins, spent, traffic } = runRaces(picks, tosses);
      const taken = (side) => tricks.filter(({ winner }) => winner === side).length;
      expect([wins, spent]).toEqual([
        { user: taken('user'), computer: taken('computer') },
        count - leftover.length,
      ]);
      expect(traffic.reduce((all, arrow) => all + arrow.count, 0)).toBe(count);
    }),
  );
});

test.each([
  ['user=grean', 'grean&quot; is not a colour'],
  ['user=RBR&computer=HTH', 'must differ'],
  ['user=RBR&computer=RRBB', 'the same length'],
  ['tosses=10001', 'from 0 to 10000'],
  ['seed=caf%E9', 'UTF-8'],
])('the lab says what is wrong with ?%s', async (query, words) => {
  const response = await call(`/why?${query}`);
  expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(words)]);
});

test('the lab says so where the computer’s best reply is not that of one race', async () => {
  const page = async (user) => (await call(`/why?user=${user}`)).text();
  expect(await page('BBRB')).toMatch(
    /single race, the best reply to BBRB is <b>BBBR.*whole pack, RRBB wins more/,
  );
  expect(await page('RBR')).not.toContain('Over a whole pack');
});
