import { setEnvironmentContext } from '@netlify/blobs';
import { BlobsServer } from '@netlify/blobs/server';
import { delay, HttpResponse, http } from 'msw';
import { setupServer } from 'msw/node';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { addressOf } from '../../src/store/games.ts';
import { openShelves } from '../../src/store/shelf.ts';
import { json, post } from '../support/api.ts';
import { cheatApi, goodMove, plant, stepsOf, wonSteps } from '../support/cheat.ts';
import { scratchFolder } from '../support/storage.ts';

// msw stands for the whole network here, with Netlify's own server code answering behind it.
const BLOBS = 'http://blobs.test';
const blobs = Object.assign(new BlobsServer({ directory: scratchFolder() }), { address: BLOBS });
const answer = (request) => blobs.handleRequest(request);
const network = setupServer(http.all(`${BLOBS}/*`, ({ request }) => answer(request)));
const api = cheatApi();
const log = vi.spyOn(console, 'error').mockImplementation(() => undefined);
const won = wonSteps().at(-1);

beforeAll(() => {
  setEnvironmentContext({ siteID: 'site', token: 't', edgeURL: BLOBS, uncachedEdgeURL: BLOBS });
  network.listen({ onUnhandledFrame: 'error' });
  return () => network.close();
});
afterEach(() => {
  network.resetHandlers();
  log.mockClear();
});

/** Makes the nth storage call from now fail, and lists the calls. */
function watch(nth, fail) {
  const calls = [];
  network.use(
    http.all(`${BLOBS}/*`, ({ request }) =>
      (calls.push(request.method) === nth ? fail : answer)(request),
    ),
  );
  return calls;
}

const FAILURES = {
  503: () => new HttpResponse(null, { status: 503 }),
  429: () => new HttpResponse(null, { status: 429 }),
  'a hang': () => delay('infinite'),
  'a write whose reply is lost': async (request) => {
    await answer(request);
    return HttpResponse.error();
  },
};

function expectOutage(response) {
  expect([response.status, response.headers.get('retry-after')]).toEqual([503, '2']);
  expect(response.headers.get('content-type')).toBe('application/problem+json');
}

describe.each(Object.entries(FAILURES))('with %s', (label, fail) => {
  test('a move gets 503 with no retry of its own, and sent again is made once', async () => {
    const view = await api.start({ seed: 'hello' });
    const calls = watch(2, fail);
    expectOutage(await api.move(view));
    expect(calls).toEqual(['GET', 'PUT']);
    expect(await json(api.move(view))).toMatchObject({ step: 1, turns: 2 });
    expect((await json(api.resume(view.id))).step).toBe(1);
  });

  test.each([4, 5])(
    'a score cut off at call %i gets 503, and sent again is saved once',
    async (nth) => {
      const id = await plant(won);
      const name = `${label.slice(0, 12)} #${nth}`;
      const calls = watch(nth, fail);
      expectOutage(await api.save(id, name));
      expect(calls.at(-1)).toBe('PUT');
      expect((await api.save(id, name)).ok).toBe(true);
      expect((await api.scores({ level: 'easy', name })).total).toBe(1);
    },
  );
});

test('an outage is never taken for a missing game or an empty table', async () => {
  const { id } = await api.start();
  network.use(http.all(`${BLOBS}/*`, FAILURES[503]));
  expectOutage(await api.resume(id));
  expectOutage(await post('/api/cheat/games', {}));
  expect(await api.scores({})).toMatchObject({ status: 503 });
});

test('a move whose bookmark is lost still counts, and still resumes', async () => {
  const view = await api.start({ seed: 'hello' });
  watch(3, FAILURES[503]);
  const after = await json(api.move(view));
  expect(after.step).toBe(1);
  expect(await json(api.resume(view.id))).toEqual(after);
});

test('a move makes three storage calls, early or late, and a page of scores one', async () => {
  const steps = stepsOf('long', { level: 'normal' });
  for (const step of [steps[0], steps.at(-3)]) {
    const view = await json(api.resume(await plant(step)));
    const calls = watch();
    await api.move(view, goodMove(view));
    expect(calls).toEqual(['GET', 'PUT', 'PUT']);
  }
  const calls = watch();
  await api.scores({ level: 'easy' });
  expect(calls).toEqual(['GET']);
});

test('an unexpected error is one log line with a request id, and tells no secret', async () => {
  const { id } = await api.start();
  await openShelves('dev').games.write(`${addressOf(id)}/0`, '{"seed":"top-secret" oops');
  const problem = await json(api.resume(id));
  expect(Object.keys(problem)).toEqual(['type', 'title', 'status', 'detail', 'requestId']);
  expect(problem.status).toBe(500);

  expect(log).toHaveBeenCalledOnce();
  const [line] = log.mock.lastCall;
  expect(JSON.parse(line)).toMatchObject({
    requestId: problem.requestId,
    route: '/api/cheat/games/:id',
  });
  expect(line + problem.detail).not.toMatch(new RegExp(`${id}|top-secret|\n`));
});
