import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, json, posting, SECURED } from '../../support/api.ts';
import { cheatApi } from '../../support/cheat.ts';
import { sameDeal, serveForTest, useServer } from '../../support/server.ts';
import { scratchFolder } from '../../support/storage.ts';

const server = useServer();
const folder = scratchFolder();

const another = (name, ...args) => serveForTest({ dataDir: join(folder, name) }, ...args);

test.each([
  ['/', 200, 'text/html'],
  ['/odds/', 200, 'text/html'],
  ['/api', 200, 'text/html'],
  ['/favicon.svg', 200, 'image/svg'],
  ['/tables/5-cards.csv', 200, 'text/csv'],
  ['/api/odds?user=RBR', 200, 'application/json'],
  ['/api/nope', 404, 'application/problem'],
  ['/nope', 404, 'text/html'],
  ['/_redirects', 404, 'text/html'],
  ['/_headers', 404, 'text/html'],
  ['/%2e%2e/package.json', 404, 'text/html'],
])('%s gives %i as %s, with the security headers', async (path, status, type) => {
  const response = await server.call(path);
  expect([response.status, response.headers.get('content-type')]).toEqual([
    status,
    expect.stringContaining(type),
  ]);
  expect(Object.fromEntries(response.headers)).toMatchObject(SECURED);
});

test('odds and pictures, which other threads work on, come back as the functions give them', async () => {
  const link = '/g/1/RBR-BRB/tricks/s-hello/1a64797d';
  for (const [path, init] of [
    ['/api/odds?user=RBRBB&scoring=cards'],
    ['/api/odds?user=x', { headers: { accept: 'text/html' } }],
    ['/api/odds', { method: 'POST', body: 'user=RBR' }],
    ['/api/odds', { method: 'OPTIONS' }],
    [`${link}.png`],
    [`${link}.png`, { method: 'HEAD' }],
  ]) {
    const [served, direct] = [
      await server.call(path, init),
      await call(server.origin + path, init),
    ];
    expect(served.status).toBe(direct.status);
    expect(Object.fromEntries(served.headers)).toMatchObject(Object.fromEntries(direct.headers));
    expect(Buffer.from(await served.bytes()).equals(await direct.bytes())).toBe(true);
  }
});

test('a body that is too large gets its 413, declared or not', async () => {
  const body = 'x'.repeat(100_000);
  expect((await server.call('/api/play', posting(body))).status).toBe(413);
  const stream = { method: 'POST', body: new Blob([body]).stream(), duplex: 'half' };
  expect((await server.call('/api/play', stream)).status).toBe(413);
});

test.each([3000, 100_000])(
  'a form of %i bytes that is refused comes back as a form',
  async (size) => {
    const form = posting(`user=RBR&deck=${'x'.repeat(size)}`, { accept: 'text/html' });
    expect(await (await server.call('/api/play', form)).text()).toContain('Not dealt yet');
  },
);

test('a permalink opens on a second server with empty storage', async () => {
  const game = await json(server.call('/api/play', posting('user=RBR')));
  const second = await another('empty');
  expect((await json(second.call(`${new URL(game.permalink).pathname}.json`))).deck).toEqual(
    game.deck,
  );
});

test('a port in use gets one line', async () => {
  const { port } = new URL(server.origin);
  expect(await sameDeal(['serve'], { env: { PORT: port, HOST: '', DATA_DIR: folder } })).toEqual({
    status: 2,
    stdout: '',
    stderr: `same-deal: Port ${port} is in use. Choose another with PORT or --port.\n`,
  });
});

test('--public-url sets the origin of links and preview tags', async () => {
  const { call } = await another('public', '--public-url', 'https://cards.test/');
  expect((await json(call('/api/play?user=RBR'))).permalink).toMatch(/^https:\/\/cards\.test\/g\//);
  expect(await (await call('/odds')).text()).toContain(
    '<meta property="og:url" content="https://cards.test/odds"',
  );
});

test('SIGTERM stops it cleanly, with a connection open', async () => {
  const { call, stop } = await another('stop');
  await cheatApi(call).start();
  expect(await stop('SIGTERM')).toBe(0);
});

test('it stops cleanly after a thread has drawn a picture', async () => {
  const { call, stop } = await another('drawn');
  const { permalink } = await json(call('/api/play?user=RBR'));
  expect((await call(`${permalink}.png`)).status).toBe(200);
  expect(await stop()).toBe(0);
});

test('a DATABASE_URL that is not Postgres gets one line, without its password', async () => {
  const { status, stderr } = await sameDeal(['serve'], {
    env: { DATABASE_URL: 'mysql://a:secret@b/c' },
  });
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^same-deal: DATABASE_URL is not .+\n$/),
  ]);
  expect(stderr).not.toContain('secret');
});

test.each([
  ['GET /api/play?user=RBR HTTP/1.1\r\nHost: xn--a', 400, 'Host header'],
  ['GET / HTTP/1.1\r\nHost: a b', 400, 'Host header'],
  ['GET /api/play?user=RBR&seed=café HTTP/1.1\r\nHost: a', 400, '%C3%A9'],
  ['GET /api/play?seed=a b HTTP/1.1\r\nHost: a', 400, '%20'],
  [`GET /?${'a'.repeat(17_000)} HTTP/1.1\r\nHost: a`, 431, '16 KiB'],
])('malformed request %# gets a problem document', async (head, status, advice) => {
  const socket = connect(new URL(server.origin).port, '127.0.0.1');
  socket.write(`${head}\r\nConnection: close\r\n\r\n`);
  const [headers, body] = String(Buffer.concat(await socket.toArray())).split('\r\n\r\n');
  expect(headers).toMatch(new RegExp(`^HTTP/1.1 ${status} .*application/problem\\+json`, 's'));
  expect(JSON.parse(body)).toMatchObject({ status, detail: expect.stringContaining(advice) });
});

test('the odds tables allow any origin, and /api/ leads to the API’s description', async () => {
  expect(
    (await server.call('/tables/3-tricks.csv')).headers.get('access-control-allow-origin'),
  ).toBe('*');
  expect((await json(server.call('/api/'))).openapi).toBe('3.1.0');
  const page = await server.call('/api/', { headers: { accept: 'text/html' } });
  expect([page.status, page.url]).toEqual([200, `${server.origin}/api`]);
});
