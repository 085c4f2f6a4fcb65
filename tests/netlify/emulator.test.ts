import { readFileSync } from 'node:fs';
import { NetlifyDev } from '@netlify/dev';
import { beforeAll, expect, test } from 'vitest';
import { json, posting, SECURED } from '../support/api.ts';
import { cheatApi } from '../support/cheat.ts';

// The emulator bundles a function afresh for each request, which takes seconds for Cheat's.
// So bundles.test.ts plays the whole game.

const off = { enabled: false };
const netlify = new NetlifyDev({
  projectRoot: process.cwd(),
  skipGitignore: true,
  edgeFunctions: off,
  geolocation: off,
  images: off,
  aiGateway: off,
  logger: { log: () => undefined, warn: console.warn, error: console.error },
});
const call = (address, init) =>
  netlify.handle(new Request(new URL(address, 'http://localhost'), init));

beforeAll(async () => {
  await netlify.start();
  await netlify.db.reset();
  await netlify.db.applyMigrations('netlify/database/migrations');
  return () => netlify.stop();
});

test('the form post leads to the permalink, and each ending to its own function', async () => {
  const form = posting('colour1=red&colour2=black&colour3=red&seed=Hello', { accept: 'text/html' });
  const posted = await call('/api/play', { ...form, redirect: 'manual' });
  const link = posted.headers.get('location');
  expect(posted.status).toBe(303);
  expect(await (await call(link)).text()).toContain('User chose red black red.');
  expect((await (await call(`${link}.json`)).json()).seed).toBe('Hello');
  expect((await call(`${link}.png`)).headers.get('content-type')).toBe('image/png');
});

test('a move of Cheat is kept in the emulator’s database', async () => {
  const api = cheatApi(call);
  const { step } = await json(api.move(await api.start({ level: 'easy', seed: 'short-2' })));
  expect([step, (await netlify.db.query('select step from cheat_games')).rows]).toEqual([
    1,
    [{ step: 1 }],
  ]);
});

test('an invite and its table are served by the function, and a poll is not held', async () => {
  const { code, version, pollMs } = await json(call('/api/cheat/tables', posting({ name: 'Ada' })));
  expect(await (await call(`/t/${code}`)).text()).toMatch(/Ada.?’s game of Cheat/);
  expect((await call('/t', { redirect: 'manual' })).headers.get('location')).toBe('/cheat/friends');
  expect(pollMs).toBe(2000);
  expect((await call(`/api/cheat/tables/${code}?after=${version}&wait=25`)).status).toBe(204);
});

test.each([
  ['/', 200, 'text/html'],
  ['/api', 200, 'text/html'],
  ['/api/', 200, 'text/html'],
  ['/cheat', 200, 'text/html'],
  ['/join', 200, 'text/html'],
  ['/class/board', 200, 'text/html'],
  ['/class/why', 200, 'text/html'],
  ['/cheat/scores', 200, 'text/html'],
  ['/api/odds?user=RBR', 200, 'application/json'],
  ['/api/race?user=HH&heads=2/3', 200, 'application/json'],
  ['/api/openapi.json', 200, 'application/json'],
  ['/api/nope', 404, 'application/problem+json'],
  ['/cheat/replay/nope', 404, 'application/problem+json'],
])('%s gives %i as %s, with the security headers', async (path, status, type) => {
  const response = await call(path);
  expect([response.status, response.headers.get('content-type')]).toEqual([
    status,
    expect.stringContaining(type),
  ]);
  expect(Object.fromEntries(response.headers)).toMatchObject(SECURED);
});

test.each([
  ['/odds', true],
  ['/why', true],
  ['/class/controls', false],
  ['/cheat', false],
])('whether %s may be framed is %s', async (path, isFrameable) => {
  const { headers, status } = await call(path);
  const isAllowed =
    !headers.has('x-frame-options') ||
    headers.get('content-security-policy').endsWith('frame-ancestors *');
  expect([status, isAllowed]).toEqual([200, isFrameable]);
});

test.each(['/join KF6XYQ', '/Join/KF6XYQ'])('%s leads to the class', async (path) => {
  expect((await call(path)).headers.get('location')).toContain('/join?code=KF6XYQ');
});

test('the odds tables allow any origin', async () => {
  expect((await call('/tables/3-tricks.csv')).headers.get('access-control-allow-origin')).toBe('*');
});

test.each([
  'seed=monday',
  'scoring=cards&seed=monday&computer=RRB',
  'fbclid=x&seed=monday&ref=chat',
])('the home page with ?%s is filled in by the function', async (query) => {
  expect(await (await call(`/?${query}`)).text()).toContain('value="monday"');
});

test('a handful of rules does that, and leaves any other query to the static page', async () => {
  expect(readFileSync('dist/_redirects', 'utf8').trim().split('\n')).toHaveLength(7);
  expect(await (await call('/?fbclid=x')).text()).toBe(readFileSync('dist/index.html', 'utf8'));
});

test.each(['/', '/why'])('the policy of %s names an origin, for WebKit’s sandbox', async (path) => {
  const { headers } = await call(path);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self' http:\/\/localhost/);
});
