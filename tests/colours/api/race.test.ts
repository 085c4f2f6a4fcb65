import { expect, test } from 'vitest';
import { call, json } from '../../support/api.ts';

const race = (query) => json(call(`/api/race?${query}`));

test.each([
  ['HH', 'TH', '1/2', '1/4', '3/4', '3', 6, 4],
  ['HH', 'HT', '1/2', '1/2', '1/2', '3', 6, 4],
  ['THTH', 'HTHH', '1/2', '9/14', '5/14', '90/7', 20, 18],
  ['HH', 'TTH', '1/2', '1/2', '1/2', '4', 6, 8],
  ['H', 'TT', '1/2', '3/4', '1/4', '3/2', 2, 6],
  ['HHT', 'THH', '2/3', '4/9', '5/9', '61/12', 27 / 4, 27 / 4],
])(
  '%s against %s with heads at %s',
  async (mine, theirs, heads, user, computer, tosses, ...waits) => {
    const { exact, probability, alone } = await race(
      `user=${mine}&computer=${theirs}&heads=${heads}`,
    );
    const [top, bottom] = user.split('/');
    expect(exact).toEqual({ user, computer, tosses });
    expect(probability).toEqual({ user: top / bottom, computer: (bottom - top) / bottom });
    expect(alone).toEqual({ user: waits[0], computer: waits[1] });
  },
);

test('the reply is the best one for the coin, unless it is named', async () => {
  expect(await race('user=HTH')).toMatchObject({ user: 'RBR', computer: 'RRB', heads: '1/2' });
  expect(await race('user=HTH&computer=Best&heads=0.1')).toMatchObject({ computer: 'BBR' });
  expect(await race('user=h')).toMatchObject({ computer: 'B' });
});

test.each([
  'user=hh&computer=t+h&heads=60%25',
  'user=HH&heads=60%&computer=TH',
  'USER=red,red&computer=tails-heads&heads=60+%',
  'user=HH&user=HH&heads=0,6&heads=0,6',
])('?%s is read as it was meant', async (query) => {
  expect(await race(query)).toEqual(await race('user=HH&computer=TH&heads=3/5'));
});

test('/api/odds has the same waits and states', async () => {
  const { alone, states } = await race('user=THTH&computer=HTHH');
  const odds = await json(call('/api/odds?user=THTH&computer=HTHH'));
  expect(odds.race).toEqual({ tosses: 90 / 7, alone, states });
});

test('a fraction too long for a number is exact, and still has its decimal', async () => {
  const { exact, probability, states } = await race(
    `user=HTHHTH&computer=TTTTTT&heads=0.5${'0'.repeat(36)}1`,
  );
  const fair = await race('user=HTHHTH&computer=TTTTTT');
  expect(exact.tosses.split('/')[1].length).toBeGreaterThan(308);
  expect(probability.user).toBeCloseTo(fair.probability.user, 12);
  expect(states[0].tosses).toBeCloseTo(fair.states[0].tosses, 10);
});

test.each([
  ['', 'user', '1 to 6 tosses'],
  ['user=HHHHHHH', 'user', '"HHHHHHH" has 7 tosses'],
  ['user=,', 'user', 'has 0 tosses'],
  ['user=HX', 'user', 'heads or tails'],
  ['user=HH&computer=random', 'computer', '"random"'],
  ['user=HH&computer=RR', 'computer', 'Both sides have HH'],
  ['user=HH&computer=THHT', 'computer', 'THHT contains HH, so it can never come up before HH'],
  ['user=RBR&computer=B', 'computer', 'RBR contains B'],
  ['user=HH&heads=60', 'heads', 'write 60%'],
  ['user=HH&heads=1/101', 'heads', 'from 1/100 to 99/100'],
  [`user=HH&heads=${'1'.repeat(4000)}/${'3'.repeat(4000)}`, 'heads', 'too long'],
  ['user=HH&heads=0.6&heads=0.7', 'heads', 'given twice'],
  ['user=HH&head=0.6', 'head', 'Did you mean "heads"'],
])('refusal %# names the field and the cause', async (query, field, words) => {
  expect(await race(query)).toMatchObject({
    status: 400,
    field,
    detail: expect.stringContaining(words),
  });
});
