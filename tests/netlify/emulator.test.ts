import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { NetlifyDev } from '@netlify/dev';
import { beforeAll, describe, expect, test } from 'vitest';
import { CATALOGUES } from '../../src/lesson/ui/languages/catalogues.ts';
import { json, posting, SECURED } from '../support/api.ts';
import {
  browserTest,
  button,
  expectAccessible,
  link,
  PHONE,
  STILL,
  useSite,
} from '../support/browser.ts';
import { cheatApi } from '../support/cheat.ts';
import { layButton, storing } from '../support/cheat-solo.ts';

// The emulator bundles a function afresh for each request, which takes seconds for Cheat's.
// So bundles.test.ts plays the whole game. Two emulators would share the folder that they bundle
// in, so both kinds of site are in this file, one after the other.

const off = { enabled: false };
const { open } = useSite();
let netlify: NetlifyDev;
const call = (address, init) =>
  netlify.handle(new Request(new URL(address, 'http://localhost'), init));

function useEmulator(database) {
  beforeAll(async () => {
    netlify = new NetlifyDev({
      projectRoot: process.cwd(),
      skipGitignore: true,
      database,
      edgeFunctions: off,
      geolocation: off,
      images: off,
      aiGateway: off,
      logger: { log: () => undefined, warn: console.warn, error: console.error },
    });
    await netlify.start();
    return () => netlify.stop();
  });
}

/** Puts the emulator on a port. Returns a function that opens one of its pages in the browser. */
function usePages() {
  const answer = async (request) =>
    (await netlify.handle(request)) ?? new Response(null, { status: 404 });
  const server = createServer(getRequestListener(answer, { overrideGlobalObjects: false }));
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return () => server.close().closeAllConnections();
  });
  return (path, options) =>
    open(`http://localhost:${server.address().port}${path}`, {
      ...PHONE,
      ...STILL,
      before: bePatient,
      ...options,
    });
}

/** On a busy machine, the emulator can take longer than a page would wait. */
async function bePatient(page) {
  page.setDefaultTimeout(0);
  await page.addInitScript(() => {
    AbortSignal.timeout = () => new AbortController().signal;
  });
}

/** Lays the last rank that it holds, and never calls. Each move waits for the last to be saved. */
async function playToEnd(page) {
  const savedGame = () => localStorage[`same-deal:cheat-game:${location.hash.slice(1)}`];
  const next = page.locator(
    '.dock[aria-busy=false] :is(.ranks, .passing[aria-disabled=false]), .summary',
  );
  for (;;) {
    const shown = await next.evaluate(({ classList }) => classList[0]);
    if (shown === 'summary') return;
    const before = await page.evaluate(savedGame);
    if (shown === 'ranks') await page.locator('.ranks .held').last().click();
    await (shown === 'ranks' ? layButton(page) : next).click();
    await expect.poll(() => page.evaluate(savedGame)).not.toBe(before);
  }
}

describe('with no database', () => {
  useEmulator(off);
  const visit = usePages();

  test('the form post leads to the permalink, and each ending to its own function', async () => {
    const form = posting('colour1=red&colour2=black&colour3=red&seed=Hello', {
      accept: 'text/html',
    });
    const posted = await call('/api/play', { ...form, redirect: 'manual' });
    const link = posted.headers.get('location');
    expect(posted.status).toBe(303);
    expect(await (await call(link)).text()).toContain('User chose red black red.');
    expect((await (await call(`${link}.json`)).json()).seed).toBe('Hello');
    expect((await call(`${link}.png`)).headers.get('content-type')).toBe('image/png');
  });

  test('curl plays a game, whose transcript is checked as right', async () => {
    const { transcript, permalink } = await json(call('/api/play', posting('user=RBR&seed=hello')));
    expect((await call(permalink)).status).toBe(200);
    const checked = await json(call('/api/check', { method: 'POST', body: transcript }));
    expect(checked.verdict).toBe('right');
  });

  test('the site is healthy, and says that it has none', async () => {
    expect((await call('/api/health')).status).toBe(200);
    expect(await json(call('/api/database'))).toEqual({ present: false });
  });

  test.each([
    ['POST', '/api/cheat/games'],
    ['GET', '/api/health/database'],
  ])('%s %s is refused, with the step that adds one', async (method, path) => {
    expect(await json(call(path, { method }))).toMatchObject({
      status: 503,
      code: 'no-database',
      detail: expect.stringContaining('@netlify/database'),
    });
  });

  test.each(['/t/KF6XYQ', `/cheat/replay/${'a'.repeat(32)}`])(
    'the link %s says what it needs, and not that it is wrong',
    async (path) => {
      const response = await call(path, { headers: { accept: 'text/html' } });
      expect(response.status).toBe(503);
      expect(await response.text()).toContain('That needs a database');
    },
  );

  browserTest.each([
    ['/class', 'A class needs a database'],
    ['/join?lang=ar', CATALOGUES.ar.messages['problem.no-database']],
    ['/cheat/friends', 'A shared table needs a database'],
    ['/cheat/scores', 'Your wins in this browser'],
  ])('%s says so, in place of its form', async (path, words) => {
    const page = await visit(path, { failedRequests: true });
    await page.getByText(words).waitFor();
    expect(await page.locator('main input:visible').count()).toBe(0);
    await expectAccessible(page);
  });

  browserTest(
    'solo Cheat is played in the browser, and its replay link opens',
    { timeout: 300_000 },
    async () => {
      const before = (page) => Promise.all([bePatient(page), storing()(page)]);
      const page = await visit('/cheat', { before, failedRequests: true });
      await page.getByText('No high score: this site keeps none.').waitFor();
      await button(page, 'Start the game').click();
      await page.waitForURL(/#local-/);

      // Plain play wins this deal in 17 moves.
      await page.goto('/cheat?level=easy&ends=first-out&seed=quick-7159');
      await page.getByText('No high score: this site keeps none.').waitFor();
      await button(page, 'Start the game').click();
      await page.waitForURL(/#local-/);
      await playToEnd(page);
      await page.getByRole('heading', { name: 'You win!' }).waitFor();

      await page.goto('/cheat/scores');
      const path = await link(page, 'Watch').getAttribute('href');
      expect(path).toMatch(/^\/cheat\/replay\/v1-/);
      expect((await page.goto(path)).status()).toBe(200);
      expect(await json(call(`${path}.json`))).toMatchObject({ seed: 'quick-7159', level: 'easy' });
      expect((await call(`${path}.png`)).headers.get('content-type')).toBe('image/png');
    },
  );

  test.each([
    ['/', 200, 'text/html'],
    ['/api', 200, 'text/html'],
    ['/api/', 200, 'text/html'],
    ['/cheat', 200, 'text/html'],
    ['/join', 200, 'text/html'],
    ['/class/board', 200, 'text/html'],
    ['/class/why', 200, 'text/html'],
    ['/why?user=HH&computer=TH', 200, 'text/html'],
    ['/check', 200, 'text/html'],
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
    expect((await call('/tables/3-tricks.csv')).headers.get('access-control-allow-origin')).toBe(
      '*',
    );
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

  test.each(['/', '/why'])(
    'the policy of %s names an origin, for WebKit’s sandbox',
    async (path) => {
      const { headers } = await call(path);
      expect(headers.get('content-security-policy')).toMatch(
        /^default-src 'self' http:\/\/localhost/,
      );
    },
  );
});

describe('with a database', () => {
  useEmulator({ enabled: true });
  beforeAll(async () => {
    await netlify.db.reset();
    await netlify.db.applyMigrations('migrations');
  });

  test('the site says that it has one', async () => {
    expect(await json(call('/api/database'))).toEqual({ present: true });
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
    const { code, version, pollMs } = await json(
      call('/api/cheat/tables', posting({ name: 'Ada' })),
    );
    expect(await (await call(`/t/${code}`)).text()).toMatch(/Ada.?’s game of Cheat/);
    expect((await call('/t', { redirect: 'manual' })).headers.get('location')).toBe(
      '/cheat/friends',
    );
    expect(pollMs).toBe(2000);
    expect((await call(`/api/cheat/tables/${code}?after=${version}&wait=25`)).status).toBe(204);
  });
});
