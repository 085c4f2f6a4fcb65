import { expect, test } from 'vitest';
import { call, json } from '../../support/api.ts';

const odds = (query = '') => json(call(`/api/odds?user=RBR&computer=RRB${query}`));
const HELLO = 'RRBBRBBRRBBBRRBRRRBBBBRRBBRBRRRRBBBBRRBRRRBRBBBRBBRR';

test('the margins rise, hold no zero, and add up to the counts', async () => {
  const { margins, counts, total } = await odds();
  const leads = margins.map((margin) => margin.lead);
  const where = (fits) =>
    margins.filter(({ lead }) => fits(lead)).reduce((all, { count }) => all + count, 0);
  expect(leads).toEqual([...new Set(leads)].sort((a, b) => a - b));
  expect(margins.every(({ count }) => count > 0)).toBe(true);
  expect([where((lead) => lead > 0), where(() => true)]).toEqual([57_578_657_454_509, total]);
  expect(where((lead) => lead === 0)).toBe(counts.draw);
});

test('a first card splits the pack in two, and leaves the whole pack’s figures alone', async () => {
  const [whole, red, black] = await Promise.all(['&turned=', '&turned=red', '&turned=B'].map(odds));
  expect(whole).toEqual(await odds());
  expect(red.total).toBe(whole.total / 2);
  expect(red.counts.user + black.counts.user).toBe(whole.counts.user);
  expect([red.firstTrick, red.coins]).toEqual([whole.firstTrick, whole.coins]);
});

test('with every card turned, the one order left is the game as it was played', async () => {
  const { score } = await json(call('/api/play?user=RBR&computer=RRB&seed=hello&scoring=cards'));
  expect(await odds(`&scoring=cards&turned=${HELLO}`)).toMatchObject({
    total: 1,
    probability: { user: 0, computer: 1, draw: 0 },
    margins: [{ lead: score.user - score.computer, count: 1 }],
  });
});

test.each([
  ['R'.repeat(27), '27 red cards'],
  [`${HELLO}B`, '27 black cards'],
  ['red+grean', '"grean"'],
])('turned=%s is refused', async (turned, words) => {
  expect(await odds(`&turned=${turned}`)).toMatchObject({
    status: 400,
    field: 'turned',
    detail: expect.stringContaining(words),
  });
});

test.each([
  ['pack', { 6: '50.00', 10: '47.62', 26: '67.53', 52: '80.11', 104: '91.08' }],
  ['coins', { 6: '40.63', 10: '49.80', 26: '67.19', 52: '79.57', 104: '90.43', 208: '97.40' }],
])('RRB’s wins from %s grow with the size', async (source, wins) => {
  for (const [size, figure] of Object.entries(wins)) {
    const reply = await odds(`&source=${source}&size=${size}`);
    expect([reply.source, reply.size, (100 * reply.probability.computer).toFixed(2)]).toEqual([
      source,
      Number(size),
      figure,
    ]);
  }
});

test('the best reply is that of the size asked for', async () => {
  expect(await json(call('/api/odds?user=RBR&size=6'))).toMatchObject({
    computer: 'BBR',
    total: 20,
  });
});

test.each([
  ['size=56', 7_648_690_600_760_440],
  ['size=58', null],
  ['source=coins', 2 ** 52],
  ['source=coins&size=53', null],
])('with %s the total is %s, and the chances are there', async (query, total) => {
  const reply = await odds(`&${query}`);
  const counts = [reply.counts, reply.firstTrick.counts]
    .flatMap(Object.values)
    .concat(reply.margins.map((it) => it.count));
  expect([reply.total, new Set(counts.map((count) => count === null))]).toEqual([
    total,
    new Set([total === null]),
  ]);
  expect(reply.margins.reduce((all, it) => all + it.probability, 0)).toBeCloseTo(1, 12);
});

test('counts that were too large come back once enough is turned', async () => {
  expect(await odds('&source=coins&size=54&turned=HT')).toMatchObject({
    total: 2 ** 52,
    firstTrick: { counts: { user: null } },
  });
});

test('the race has every partial match', async () => {
  expect((await odds()).race).toEqual({
    tosses: 6,
    alone: { user: 10, computer: 8 },
    states: [
      { matched: '', user: 1 / 3, tosses: 6 },
      { matched: 'R', user: 1 / 3, tosses: 4 },
      { matched: 'RB', user: 2 / 3, tosses: 4 },
      { matched: 'RR', user: 0, tosses: 2 },
    ],
  });
});

test.each(['user=HTH&computer=hht', 'user=Heads,Tails,Heads&computer=head+head+tail'])(
  '%s reads as red and black',
  async (query) => {
    expect(await json(call(`/api/odds?${query}`))).toEqual(await odds());
  },
);

test.each([
  ['size=4', 'size', 'from 6 to 208'],
  ['size=1000000', 'size', 'from 6 to 208'],
  ['size=1e2', 'size', '"1e2"'],
  ['size=51', 'size', 'Use 50 or 52'],
  ['size=106', 'size', 'up to 104 cards'],
  ['source=dice', 'source', 'pack or coins'],
  ['size=6&turned=RRRR', 'turned', 'a pack of 6 has only 3'],
  ['source=coins&size=6&turned=HHHHHHH', 'turned', '7 tosses'],
])('%s is refused', async (query, field, words) => {
  expect(await odds(`&${query}`)).toMatchObject({
    status: 400,
    field,
    detail: expect.stringContaining(words),
  });
});
