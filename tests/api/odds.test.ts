import { expect, test } from 'vitest';
import { call, json } from '../support/api.ts';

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
