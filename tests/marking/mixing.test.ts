import { expect, test } from 'vitest';
import { PACK } from '../../src/cards/card.ts';
import { parseSeed } from '../../src/cards/seed.ts';
import { seededDeck } from '../../src/cards/shuffle.ts';
import { FEWEST_PACKS, judgeShuffle, poorMixing } from '../../src/marking/learning/shuffle.ts';

/** A small seeded generator of whole numbers below a bound. */
function generator(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

function swapped(pairs) {
  const pack = [...PACK];
  for (const [i, j] of pairs) [pack[i], pack[j]] = [pack[j], pack[i]];
  return pack;
}
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const fisherYates = (randomBelow, size = 52) =>
  swapped(times(size - 1, (n) => [size - 1 - n, randomBelow(size - n)]));

function riffle(pack, randomBelow) {
  const halves = [pack.slice(0, 26), pack.slice(26)];
  return pack.map((_, n) => halves[Number(randomBelow(52 - n) >= halves[0].length)].shift());
}

const WEAK = {
  'ten swaps': (randomBelow) => swapped(times(10, () => [randomBelow(52), randomBelow(52)])),
  '26 swaps': (randomBelow) => swapped(times(26, () => [randomBelow(52), randomBelow(52)])),
  'a cut': (randomBelow) => ((cut) => [...PACK.slice(cut), ...PACK.slice(0, cut)])(randomBelow(52)),
  'two riffles': (randomBelow) => riffle(riffle(PACK, randomBelow), randomBelow),
  'half the pack': (randomBelow) => fisherYates(randomBelow, 26),
  'each suit apart': (randomBelow) =>
    fisherYates(randomBelow).toSorted((a, b) => a.at(-1).localeCompare(b.at(-1))),
};
const GOOD_ENOUGH = {
  'each card swapped with any': (randomBelow) => swapped(times(52, (n) => [n, randomBelow(52)])),
  '200 swaps': (randomBelow) => swapped(times(200, () => [randomBelow(52), randomBelow(52)])),
  'a sort by coin tosses': (randomBelow) => PACK.toSorted(() => randomBelow(2) - 0.5),
};
const marking = (shuffle, seed) => {
  const randomBelow = generator(7919 * (seed + 1));
  return poorMixing(times(96, () => shuffle(randomBelow)));
};

test('a fair shuffle passes 10,000 markings in a row, with the fewest packs that count', () => {
  const randomBelow = generator(52);
  const failures = times(10_000, () =>
    poorMixing(times(FEWEST_PACKS, () => fisherYates(randomBelow))),
  );
  expect(failures.filter(Boolean)).toEqual([]);
});

test.each(Object.entries(WEAK))('%s fails every time', (_, shuffle) => {
  expect(times(20, (seed) => marking(shuffle, seed))).toEqual(
    Array(20).fill(expect.stringContaining('barely mixed')),
  );
});

test.each([
  [
    'never with itself',
    (randomBelow) => swapped(times(51, (n) => [51 - n, randomBelow(51 - n)])),
    'No card ever stays',
  ],
  [
    'and dealt from the end',
    (randomBelow) => swapped(times(51, (n) => [51 - n, randomBelow(51 - n)])).reverse(),
    'No card ever stays',
  ],
  [
    'but for the last',
    (randomBelow) => fisherYates(randomBelow, 51),
    'Card 52 is K♣ in every pack',
  ],
])('each card swapped, %s, fails', (_, shuffle, words) => {
  expect(times(5, (seed) => marking(shuffle, seed))).toEqual(
    Array(5).fill(expect.stringContaining(words)),
  );
});

test.each(Object.entries(GOOD_ENOUGH))('%s is biased, and passes', (_, shuffle) => {
  expect(times(20, (seed) => marking(shuffle, seed)).filter(Boolean)).toEqual([]);
});

test('a pack may repeat within two seconds, and not after', () => {
  const dealt = (seed, start) => ({
    printout: { cards: seededDeck(parseSeed(`${seed}`)).map((card) => ({ card })) },
    time: [start, start + 10],
  });
  const every = (gap) => times(48, (n) => dealt(Math.floor(n / 4), gap * n));
  const byClock = every(260);
  expect(judgeShuffle(byClock)).toEqual({});
  // A game that starts within a second of another's end may share its seed, so it is left out.
  expect(judgeShuffle(every(250)).doubt).toContain('only 6');
  expect(judgeShuffle(byClock.slice(0, 20)).doubt).toContain('only 5');
  expect(judgeShuffle([...byClock, dealt(9, 12_000)]).failures).toHaveLength(5);
});
