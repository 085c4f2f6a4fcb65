import { expect, test } from 'vitest';
import { clientReader } from '../../../src/app/server/proxies.ts';
import { json, posting } from '../../support/api.ts';
import { makeClass } from '../../support/classes.ts';
import { sameDeal, serveForTest, useServer } from '../../support/server.ts';
import { newHome, openHome, scratchFolder } from '../../support/storage.ts';
import { slowTest } from '../../support/suite.ts';
import { dealt, gather, statusOf } from '../../support/tables.ts';

const server = useServer('--trust-proxy', '1');
const folder = scratchFolder();
const FORWARDED = { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'cards.test' };

const from =
  (address) =>
  (path, init = {}) =>
    server.call(path, { ...init, headers: { 'x-forwarded-for': address, ...init.headers } });

test.each([
  [1, '6.6.6.6, 1.2.3.4', '1.2.3.4'],
  [2, '6.6.6.6, 1.2.3.4, 10.0.0.1', '1.2.3.4'],
  [2, '1.2.3.4', '1.2.3.4'],
  [1, undefined, '10.0.0.2'],
])('behind %i, X-Forwarded-For %s is the client %s', (proxies, header, ip) => {
  const socket = { remoteAddress: '10.0.0.2' };
  expect(clientReader(proxies)({ headers: { 'x-forwarded-for': header }, socket }).ip).toBe(ip);
});

test('links follow a trusted proxy, on every thread and in static pages', async () => {
  const get = (path, headers = FORWARDED) => server.call(path, { headers });
  const game = await json(get('/api/play?user=RBR'));
  expect(game.permalink).toMatch(/^https:\/\/cards\.test\/g\//);
  const checked = await json(server.call('/api/check', posting(game.transcript, FORWARDED)));
  expect(checked.game.permalink).toMatch(/^https:\/\/cards\.test\/g\//);
  expect(await (await get('/odds')).text()).toContain('content="https://cards.test/odds"');
  const odd = await json(get('/api/play?user=RBR', { 'x-forwarded-proto': 'javascript' }));
  expect(odd.permalink).toContain(server.origin);
});

test('untrusted, the headers are ignored, with one hint in the log', async () => {
  const { call, log, origin } = await serveForTest(await newHome(folder));
  for (let times = 0; times < 3; times++)
    expect((await json(call('/api/play?user=RBR', { headers: FORWARDED }))).permalink).toContain(
      origin,
    );
  await expect.poll(() => log).toEqual([expect.stringContaining('--trust-proxy 1')]);
});

slowTest('each option is also a variable, and PUBLIC_URL wins over a proxy', async () => {
  const env = { TRUST_PROXY: '1', PUBLIC_URL: 'https://school.test', WITHOUT: ' Cheat' };
  const { call, log } = await serveForTest({ ...(await newHome(folder)), env });
  const { permalink } = await json(call('/api/play?user=RBR', { headers: FORWARDED }));
  expect([new URL(permalink).origin, await statusOf(call('/cheat')), log]).toEqual([
    env.PUBLIC_URL,
    404,
    [],
  ]);
});

slowTest.each([
  [{ PUBLIC_URL: 'https://school.test/cards' }, 'no path'],
  [{ TRUST_PROXY: 'true' }, 'number of proxies'],
  [{ WITHOUT: 'classes' }, 'Use cheat'],
])('%j is refused', async (env, cause) => {
  expect(await sameDeal(['serve'], { env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test('a token in its own header leaves Authorization to the proxy', async () => {
  const room = await makeClass({}, server.call);
  const [player] = (await gather(1, {}, server.call)).players;
  const basic = { authorization: 'Basic YTpi' };
  const lock = (headers) =>
    json(server.call(`/api/classes/${room.code}/lock`, posting({}, headers)));
  const seatOf = async (headers) =>
    (await json(server.call(`/api/cheat/tables/${player.code}`, { headers }))).seat;
  expect((await lock(basic)).code).toBe('no-token');
  expect((await lock({ ...basic, 'same-deal-token': room.token })).locked).toBe(true);
  expect(await seatOf(basic)).toBeNull();
  expect(await seatOf({ authorization: 'Bearer proxy', 'same-deal-token': player.token })).toBe(0);
  expect(await seatOf({ authorization: player.token })).toBeNull();
});

test('a connection is kept longer than a proxy keeps it, and a view is compressed', async () => {
  const { onlooker } = await dealt(4, {}, server.call);
  const { headers } = await onlooker.ask('GET', '');
  expect(headers.get('keep-alive')).toBe('timeout=130');
  expect(headers.get('content-encoding')).toMatch(/gzip|br/);
});

test('limits are counted for the address that the proxy gives', async () => {
  const db = await openHome(server.home);
  const counts = async () => (await db.selectFrom('address_limits').selectAll().execute()).length;
  const before = await counts();
  for (const address of ['192.0.2.1', '192.0.2.1', '192.0.2.2']) await from(address)('/t/AAAAAA');
  expect(await counts()).toBe(before + 2);
});
