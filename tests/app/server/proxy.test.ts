import { expect, test } from 'vitest';
import { clientReader } from '../../../src/app/server/proxies.ts';
import { json, posting } from '../../support/api.ts';
import { makeClass } from '../../support/classes.ts';
import { sameDeal, serveForTest, useServer } from '../../support/server.ts';
import { newHome, scratchFolder } from '../../support/storage.ts';
import { slowTest } from '../../support/suite.ts';
import { dealt, gather, statusOf } from '../../support/tables.ts';

const server = useServer('--trust-proxy', '1');
const folder = scratchFolder();
const FORWARDED = { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'cards.test' };

const from =
  (address) =>
  (path, init = {}) =>
    server.call(path, { ...init, headers: { 'x-forwarded-for': address, ...init.headers } });
const wrongCodes = (count) => Array.from({ length: count }, (_, n) => `AAA${100 + n}`);

async function overLimit(address) {
  for (const code of wrongCodes(40))
    expect(await statusOf(from(address)(`/api/classes/${code}`))).toBe(404);
  return from(address);
}

test.each([
  [1, '6.6.6.6, 1.2.3.4', '1.2.3.4'],
  [2, '6.6.6.6, 1.2.3.4, 10.0.0.1', '1.2.3.4'],
  [2, '1.2.3.4', '1.2.3.4'],
  [1, '1.2.3.4:5678', '1.2.3.4'],
  [1, '[2001:DB8::1:2]:443', '2001:0db8:0000:0000'],
  [1, '2001:db8::ffff', '2001:0db8:0000:0000'],
  [1, undefined, '10.0.0.2'],
])('behind %i, X-Forwarded-For %s is the client %s', (proxies, header, ip) => {
  const socket = { remoteAddress: '::ffff:10.0.0.2' };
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

slowTest(
  'after 40 wrong codes, a class at that address still joins while the guessing goes on',
  async () => {
    const send = await overLimit('192.0.2.1');
    const room = await makeClass({}, send);
    let isGuessing = true;
    const guessing = (async () => {
      for (let n = 0; isGuessing; n++) await send(`/t/BBB${100 + n}`);
    })();
    const pupils = await Promise.all(Array.from({ length: 30 }, () => room.join()));
    isGuessing = false;
    await guessing;
    expect(new Set(pupils.map(({ pupil }) => pupil.name)).size).toBe(30);
  },
);

slowTest(
  'a flood of guesses gets few answers whatever it sends, and stops nobody who is in',
  async () => {
    const table = await gather(1, {}, from('192.0.2.2'));
    const room = await makeClass({}, from('192.0.2.2'));
    const send = await overLimit('192.0.2.2');
    const flood = wrongCodes(12).map((code) => statusOf(send(`/t/${code}`)));
    await Promise.race(flood);

    const tokens = [{}, { authorization: 'Bearer x' }, { 'same-deal-token': room.token }];
    const paths = ['/t/', '/api/cheat/tables/', '/api/cheat/%74ables/'].map(
      (it) => it + table.code,
    );
    const tries = tokens.flatMap((headers) => [
      ...paths.map((path) => send(path, { headers })),
      send(`${paths[1]}/players`, posting({ name: 'Zed' }, headers)),
    ]);
    const page = await send(paths[0], { headers: { accept: 'text/html' } });
    expect(await Promise.all(tries.map(statusOf))).toEqual(Array(12).fill(429));
    expect([page.status, await page.text()]).toEqual([429, expect.stringContaining('<h1>')]);

    expect((await table.players[0].view()).seat).toBe(0);
    expect(await statusOf(room.moveTo('you-first'))).toBe(200);
    expect(await statusOf(from('192.0.2.3')(paths[0]))).toBe(200);
    expect((await Promise.all(flood)).filter((status) => status === 404)).toHaveLength(8);
  },
);

slowTest('guesses that are sent all at once are counted too', async () => {
  const guesses = wrongCodes(200).map((code) => statusOf(from('192.0.2.4')(`/t/${code}`)));
  const answered = (await Promise.all(guesses)).filter((status) => status === 404);
  expect(answered.length).toBeGreaterThanOrEqual(40);
  expect(answered.length).toBeLessThan(60);
});
