import { expect, test } from 'vitest';
import { FAIR, parseChance } from '../../src/colours/odds/coin.ts';
import { favouritesOf } from '../../src/colours/odds/favourites.ts';
import { compareFractions, formatFraction } from '../../src/colours/odds/fraction.ts';
import { bestInRace, raceChances, raceStates, waitAlone } from '../../src/colours/odds/race.ts';
import { allRuns } from '../../src/colours/sequence.ts';
import { range } from '../../src/shared/lists.ts';
import { fc } from '../support/arbitraries.ts';
import { ALL_PAIRS, races, solveRace, toNumber } from '../support/races.ts';
import { slowTest } from '../support/suite.ts';

const linesOf = (states) =>
  states.map(({ matched, user, tosses }) => `${matched} ${user} ${tosses}`).sort();

function expectSolved(race) {
  expect(linesOf(raceStates(race))).toEqual(linesOf(solveRace(race)));
}

test('any race equals the exact solution of its Markov chain', async () => {
  await fc.assert(
    fc.property(races, (race) => {
      const { user, heads } = race;
      expectSolved(race);
      expect(waitAlone(user, heads)).toEqual(solveRace({ user, heads })[0].tosses);
    }),
  );
});

slowTest.each(['1/2', '2/3'])(
  'so does every pair of runs, with a coin of %s',
  (text) => {
    for (const pair of ALL_PAIRS) expectSolved({ ...pair, heads: parseChance(text) });
  },
  60_000,
);

test('a chance lies within what counting every way that twelve tosses can fall leaves open', async () => {
  await fc.assert(
    fc.property(races, (race) => {
      const heads = toNumber(race.heads);
      const count = (tosses, run) => {
        if (tosses.endsWith(race.user) || tosses.endsWith(race.computer))
          return Number(tosses.endsWith(run));
        if (tosses.length === 12) return 0;
        return heads * count(`${tosses}R`, run) + (1 - heads) * count(`${tosses}B`, run);
      };
      const { user, computer } = raceChances(race);
      expect(user).toBeGreaterThan(count('', race.user) - 1e-12);
      expect(computer).toBeGreaterThan(count('', race.computer) - 1e-12);
      expect(user + computer).toBeCloseTo(1, 12);
    }),
  );
});

test('no reply of the same length beats the best one, and a tie goes to the earlier tails', async () => {
  await fc.assert(
    fc.property(races, ({ user, heads }) => {
      const [best] = allRuns(user.length)
        .filter((computer) => computer !== user)
        .map((computer) => ({ computer, ...solveRace({ user, computer, heads })[0] }))
        .sort((a, b) => compareFractions(a.user, b.user));
      expect(bestInRace(user, heads)).toBe(best.computer);
    }),
    { numRuns: 40 },
  );
  expect(['R', 'B', 'RB', 'BR'].map((user) => bestInRace(user, FAIR))).toEqual([
    'B',
    'R',
    'BR',
    'BB',
  ]);
});

/** The favourite by Li's formula in floating point, which is quick enough for a fine search. */
function roughFavourite({ user, computer }) {
  const fits = (tosses, run, sign) =>
    range(run.length)
      .map((index) => run.slice(0, index + 1))
      .filter((start) => tosses.endsWith(start))
      .map((start) => [sign, start.split('R').length - 1, start.split('B').length - 1]);
  const terms = [
    ...fits(computer, computer, 1),
    ...fits(computer, user, -1),
    ...fits(user, user, -1),
    ...fits(user, computer, 1),
  ];
  return (heads) => {
    const parts = terms.map(([sign, red, black]) => sign / (heads ** red * (1 - heads) ** black));
    const lead = parts.reduce((all, part) => all + part) / Math.max(...parts);
    if (Math.abs(lead) < 1e-14) return undefined;
    return lead > 0 ? 'user' : 'computer';
  };
}

slowTest(
  'a search ten times as fine finds the same changes of favourite, for every pair',
  () => {
    for (const pair of ALL_PAIRS.filter(({ user, computer }) => user < computer)) {
      const favouriteAt = roughFavourite(pair);
      const found = [];
      for (let tenths = 10; tenths < 990; tenths++) {
        const side = favouriteAt((tenths + 0.5) / 1000);
        if (side && side !== found.at(-1)?.[0]) found.push([side, tenths / 10]);
      }
      const changes = favouritesOf(pair).map(({ side, percent }) => [side, percent]);
      expect([pair, changes]).toEqual([pair, found]);
    }
  },
  120_000,
);

test.each([
  ['0.6', '3/5'],
  ['.6', '3/5'],
  ['0,6', '3/5'],
  [' 60 % ', '3/5'],
  ['62,5%', '5/8'],
  ['６０％', '3/5'],
  ['4 / 6', '2/3'],
  ['⅔', '2/3'],
  ['1%', '1/100'],
  ['0.99', '99/100'],
  ['1234567890123456789/2469135780246913578', '1/2'],
])('"%s" is a chance of %s', (text, fraction) => {
  expect(formatFraction(parseChance(text))).toBe(fraction);
});

test.each([
  ['60', 'write 60%.'],
  ['1', 'write 1%.'],
  ['62.5', 'write 62.5%.'],
  ['0', /99\/100\.$/],
  ['100', /99\/100\.$/],
  ['0.6%', /99\/100\.$/],
  ['3/2', /99\/100\.$/],
  ['0.00999', /99\/100\.$/],
  ['0.99000000000000000001', /99\/100\.$/],
  ...['1/0', '-0.5', '6e-1', '2:3', '1/2/3', '1 1/2', '0.5/2', '%', '.', 'half'].map((text) => [
    text,
    'Write it as 0.6, 2/3 or 60%',
  ]),
  [`0.${'3'.repeat(39)}`, 'at most 40 characters'],
])('"%s" is refused as a chance', (text, words) => {
  expect(() => parseChance(text)).toThrow(words);
});
