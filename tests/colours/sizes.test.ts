import { describe, expect, test } from 'vitest';
import { oddsAfter } from '../../src/colours/odds/chances.ts';
import { countDecks } from '../../src/colours/odds/count-decks.ts';
import { curveOf } from '../../src/colours/odds/curve.ts';
import { countBestReply, createCounter, oddsOf } from '../../src/colours/odds/odds.ts';
import { allSequences, rivalsOf } from '../../src/colours/sequence.ts';
import { repeats, sample, slowTest } from '../support/suite.ts';

const SOURCES = ['pack', 'coins'];
const RBR_RRB = { user: 'RBR', computer: 'RRB', scoring: 'tricks' };

function ordersOf({ source, size }) {
  const all = Array.from({ length: 2 ** size }, (_, bits) => bits);
  const reds = (bits) => bits.toString(2).replaceAll('0', '').length;
  return source === 'coins' ? all : all.filter((bits) => 2 * reds(bits) === size);
}

/** Plays every order, with none of the engine's code. A set bit is red, and the highest comes first. */
function bruteForce({ user, computer }, size, orders) {
  const [mine, theirs] = [user, computer].map((pick) =>
    Number.parseInt(pick.replaceAll('R', '1').replaceAll('B', '0'), 2),
  );
  const leads = { tricks: new Int32Array(2 * size + 1), cards: new Int32Array(2 * size + 1) };
  const firstTrick = { user: 0, computer: 0, nobody: 0 };
  for (const order of orders) {
    let [pile, tricks, cards, first] = [0, 0, 0, 0];
    for (let place = size - 1; place >= 0; place--) {
      const latest = (order >> place) & (2 ** user.length - 1);
      const sign = ++pile < user.length ? 0 : (latest === mine) - (latest === theirs);
      tricks += sign;
      cards += sign * pile;
      first ||= sign;
      if (sign) pile = 0;
    }
    leads.tricks[size + tricks]++;
    leads.cards[size + cards]++;
    firstTrick[['computer', 'nobody', 'user'][first + 1]]++;
  }
  return (scoring) => ({
    margins: Array.from(leads[scoring], (count, index) => ({ lead: index - size, count })).filter(
      ({ count }) => count,
    ),
    firstTrick,
  });
}

describe.each(SOURCES)('from %s', (source) => {
  const sizes = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16].filter(
    (size) => source === 'coins' || size % 2 === 0,
  );

  test.each([3, 4, 5])(
    'the counts equal brute force at every size to 16, for length %i',
    (length) => {
      const pairs = allSequences(length).flatMap((user) =>
        rivalsOf(user).map((computer) => ({ user, computer })),
      );
      for (const size of sizes) {
        const orders = ordersOf({ source, size });
        for (const pair of pairs.filter(
          (_, index) => index % repeats(length === 3 ? 5 : 127, 1) === 0,
        )) {
          const expected = bruteForce(pair, size, orders);
          for (const scoring of ['tricks', 'cards']) {
            const { margins, firstTrick } = countDecks({ ...pair, scoring }, { source, size });
            expect(JSON.stringify({ margins, firstTrick })).toBe(JSON.stringify(expected(scoring)));
          }
        }
      }
    },
  );

  test('the odds after some colours are those of the orders that begin so', () => {
    const supply = { source, size: 12 };
    const matchUp = { ...RBR_RRB, scoring: 'cards' };
    const orders = ordersOf(supply).filter((bits) => bits >> 7 === 0b01101);
    expect(oddsAfter(matchUp, [...'BRRBR'], createCounter(supply)).margins).toEqual(
      bruteForce(matchUp, 12, orders)('cards').margins,
    );
  });

  test.each(['tricks', 'cards'])('a curve by %s has each size’s own odds', (scoring) => {
    const matchUp = { user: 'RBRB', computer: 'RRBR', scoring };
    const curve = curveOf(matchUp, { source, size: 40 });
    expect(curve).toHaveLength(source === 'pack' ? 18 : 35);
    for (const { size, ...point } of curve) {
      expect(point).toEqual({
        source,
        ...oddsOf(matchUp, createCounter({ source, size })).probability,
      });
    }
  });
});

/** The games that each side wins or draws by tricks, counted forwards in whole numbers of any size. */
function countExactly({ user, computer }, { source, size }) {
  function after(key, colour, turned) {
    const [reds, lead, pile] = key.split(',');
    const redsNow = source === 'pack' ? Number(reds) + (colour === 'R') : 0;
    if (source === 'pack' && Math.max(redsNow, turned - redsNow) > size / 2) return [];
    const latest = pile + colour;
    const sign = (latest === user) - (latest === computer);
    return [[redsNow, Number(lead) + sign, sign ? '' : latest.slice(1 - user.length)].join()];
  }
  let states = new Map([['0,0,', 1n]]);
  for (let turned = 1; turned <= size; turned++) {
    const next = new Map();
    for (const [key, count] of states) {
      for (const to of [...'RB'].flatMap((colour) => after(key, colour, turned)))
        next.set(to, (next.get(to) ?? 0n) + count);
    }
    states = next;
  }
  const ends = { user: 0n, draw: 0n, computer: 0n };
  for (const [key, count] of states)
    ends[['computer', 'draw', 'user'][Math.sign(key.split(',')[1]) + 1]] += count;
  return ends;
}

test.each(
  sample([
    ['coins', 208],
    ['pack', 208],
  ]),
)('%s of %i gives chances within 1e-12', (source, size) => {
  const ends = countExactly(RBR_RRB, { source, size });
  const total = ends.user + ends.draw + ends.computer;
  const { probability } = oddsOf(RBR_RRB, createCounter({ source, size }));
  for (const [outcome, count] of Object.entries(ends)) {
    expect(probability[outcome]).toBeCloseTo(Number((count * 10n ** 18n) / total) / 1e18, 13);
  }
});

slowTest('rounding changes no best reply of three or four colours in 64 tosses', () => {
  const supply = { source: 'coins', size: 64 };
  const counter = createCounter(supply);
  for (const user of [3, 4].flatMap(allSequences)) {
    const [best] = rivalsOf(user)
      .map((computer) => ({ name: computer, ...countExactly({ user, computer }, supply) }))
      .sort((a, b) => Number(b.computer - a.computer || a.user - b.user));
    expect([user, countBestReply(user, 'tricks', counter)]).toEqual([user, best.name]);
  }
});
