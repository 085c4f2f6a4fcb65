import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SECURITY_HEADERS } from '../../src/api/http/headers.ts';
import { call, json, posting } from '../support/api.ts';
import { cheatApi } from '../support/cheat.ts';
import { sameDeal, serveForTest, useServer } from '../support/server.ts';
import { scratchFolder } from '../support/storage.ts';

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
  ['/_headers', 404, 'text/html'],
  ['/%2e%2e/package.json', 404, 'text/html'],
])('%s gives %i as %s, with the security headers', async (path, status, type) => {
  const response = await server.call(path);
  expect([response.status, response.headers.get('content-type')]).toEqual([
    status,
    expect.stringContaining(type),
  ]);
  expect(Object.fromEntries(response.headers)).toMatchObject(SECURITY_HEADERS);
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
