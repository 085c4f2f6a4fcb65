import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { formatLab, parseLab } from '../../src/colours/links/lab.ts';
import { FAIR, parseChance } from '../../src/colours/odds/coin.ts';
import { runRaces, tossCoins } from '../../src/colours/odds/tosses.ts';
import { findTricks } from '../../src/colours/tricks.ts';
import { queryOf } from '../../src/shared/ui/browser.ts';
import { call } from '../support/api.ts';
import { fc, matchUps, seeds } from '../support/arbitraries.ts';
import { fixture } from '../support/fixtures.ts';
import { ALL_RUNS } from '../support/races.ts';

test('a lab’s link reads back as it was written', async () => {
  const labs = fc.record({
    user: fc.constantFrom(...ALL_RUNS),
    computer: fc.constantFrom(undefined, ...ALL_RUNS),
    heads: fc.constantFrom('1/2', '0.5', '2/3', '60 %', '0,6'),
    faces: fc.constantFrom('colours', 'coins'),
    seed: seeds.filter((it) => !it.includes('\uFFFD')),
    tosses: fc.nat(10_000),
    stage: fc.constantFrom('predict', 'explain'),
    guess: fc.constantFrom(undefined, 'user', 'computer', 'even'),
  });
  await fc.assert(
    fc.property(labs, (lab) => {
      expect(parseLab(queryOf(formatLab(lab).slice('/why'.length)))).toEqual(lab);
    }),
  );
});

// The rows without `heads` were recorded from the release that first had the lab.
test.each(fixture('lab-links.json'))(
  '$path shows the same race and tosses, for good',
  async (row) => {
    const html = await (await call(row.path)).text();
    const figures = html.matchAll(/>(You [\d/]+|[^<>]+ to go|[\d,]+ so far)<\/text/g);
    const [scoreboard] = /<p class="latest".*?<\/table>/.exec(html);
    expect({
      path: row.path,
      race: /aria-label="The race of ([^.]+)\./.exec(html)[1],
      odds: /The race is ([^<]+)</.exec(html)[1],
      boxes: Array.from(figures, ([, text]) => text).join('; '),
      tosses: scoreboard.replace(/(<[^>]+>|\s)+/g, ' ').trim(),
    }).toEqual(row);
  },
);

test('a seed’s tosses are the last bits of its hash’s words', () => {
  const hash = createHash('sha256').update('v1:coins:0:penney').digest();
  expect(tossCoins('penney', 8, FAIR)).toEqual(
    Array.from({ length: 8 }, (_, word) => 'RB'[hash[4 * word + 3] % 2]),
  );
});

test.each([
  ['1%', 0.01],
  ['2/3', 2 / 3],
  ['3/4', 0.75],
  ['0.123456789012345678901234567890', 0.1235],
  ['99%', 0.99],
])('a coin of %s shows heads that often', (text, chance) => {
  const count = 40_000;
  const heads = tossCoins('bent', count, parseChance(text)).filter((toss) => toss === 'R').length;
  expect(Math.abs(heads - count * chance)).toBeLessThan(
    4 * Math.sqrt(count * chance * (1 - chance)),
  );
});

test('runs of different lengths each win at their own last toss', () => {
  expect(runRaces({ user: 'RR', computer: 'BBR' }, [...'RRBRBBRRRB'])).toMatchObject({
    wins: { user: 2, computer: 1 },
    spent: 9,
    tosses: ['B'],
  });
});

test('the races are the tricks that the same colours would give', async () => {
  await fc.assert(
    fc.property(matchUps, seeds, fc.nat(300), (picks, seed, count) => {
      const tosses = tossCoins(seed, count, FAIR);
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
  ['user=RBR&computer=HTH', 'Both sides have RBR'],
  ['user=HT&computer=HHTT', 'HHTT contains HT'],
  ['user=HHHHHHH', 'has 7 tosses'],
  ['heads=60', 'write 60%'],
  ['stage=x&guess=y', 'predict or explain'],
  ['tosses=10001', 'from 0 to 10000'],
  ['seed=caf%E9', 'UTF-8'],
])('the lab says what is wrong with ?%s', async (query, words) => {
  const response = await call(`/why?${query}`);
  expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(words)]);
});

test('a chance that cannot be read does not lose the race', async () => {
  expect(await (await call('/why?user=HH&computer=TTH&heads=1')).text()).toContain(
    'The race of HH against TTH',
  );
});

test('the lab says so where the computer’s best reply is not that of one race', async () => {
  const page = async (user) => (await call(`/why?user=${user}`)).text();
  expect(await page('BBRB')).toMatch(/against BBRB than <b>BBBR.*whole pack, RRBB wins more/);
  expect(await page('RBR')).not.toContain('Over a whole pack');
});
