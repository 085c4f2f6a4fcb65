import { delay, HttpResponse, http } from 'msw';
import { setupServer } from 'msw/node';
import { beforeAll, expect, test, vi } from 'vitest';
import { fetchJson } from '../../../src/shared/ui/client.ts';

const network = setupServer();
const answerWith = (resolver) =>
  network.resetHandlers(http.post('http://deal.test/api/play', resolver));

beforeAll(() => {
  vi.stubGlobal('location', { href: 'http://deal.test/?seed=1' });
  network.listen({ onUnhandledFrame: 'error' });
  return () => network.close();
});

test('posts JSON and gives the reply', async () => {
  answerWith(async ({ request }) => HttpResponse.json(await request.json()));
  expect(await fetchJson('/api/play', { user: 'RBR' })).toEqual({
    ok: true,
    status: 200,
    value: { user: 'RBR' },
  });
});

test('a token leaves Authorization free for a proxy’s password', async () => {
  answerWith(({ request }) => HttpResponse.json(Object.fromEntries(request.headers)));
  const { value } = await fetchJson('/api/play', {}, { token: 't' });
  expect([value['same-deal-token'], value.authorization]).toEqual(['t', undefined]);
});

test('a 400 keeps the server’s words and field, and offers no retry', async () => {
  answerWith(() =>
    HttpResponse.json(
      { code: 'bad-value', detail: 'KC is missing.', field: 'deck' },
      { status: 400 },
    ),
  );
  expect(await fetchJson('/api/play', {})).toEqual({
    ok: false,
    problem: {
      message: 'KC is missing.',
      code: 'bad-value',
      field: 'deck',
      status: 400,
      canRetry: false,
    },
  });
});

test('a page shows the words that were sent for it, and not the API’s', async () => {
  const problem = {
    code: 'not-pupil',
    detail: 'Send a pupil’s token.',
    pageMessage: 'Join first.',
  };
  answerWith(() => HttpResponse.json(problem, { status: 403 }));
  expect((await fetchJson('/api/play', {})).problem.message).toBe('Join first.');
});

test.each([
  ['offline', () => HttpResponse.error(), 'cannot be reached'],
  ['a time-out', () => delay('infinite'), 'too long', 50],
  ['429 with an empty body', () => new HttpResponse(null, { status: 429 }), 'Too many requests'],
  ['a proxy’s 401', () => HttpResponse.html('<h1>401</h1>', { status: 401 }), 'password'],
  ['503', () => HttpResponse.json({ detail: 'Storage.' }, { status: 503 }), 'having trouble'],
  [
    'a 200 that is not JSON',
    () => HttpResponse.html('<h1>Sign in to the Wi-Fi</h1>'),
    'could not be read',
  ],
  [
    'a 403 that is not JSON',
    () => HttpResponse.text('Blocked', { status: 403 }),
    'could not be read',
  ],
])('%s gets a plain message and a retry', async (_, resolver, message, timeout = undefined) => {
  answerWith(resolver);
  expect(await fetchJson('/api/play', {}, { timeout })).toMatchObject({
    ok: false,
    problem: { message: expect.stringContaining(message), canRetry: true },
  });
});
