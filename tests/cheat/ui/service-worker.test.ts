import { readFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { assets } from '../../../build/assets.js';
import {
  browserTest,
  button,
  downloaded,
  expectAccessible,
  follow,
  link,
  PHONE,
  STILL,
  slowBrowserTest,
  textOf,
  useSite,
} from '../../support/browser.ts';
import { CLASSROOM } from '../../support/chromium.ts';
import { fixture } from '../../support/fixtures.ts';
import { comeBack, copyRelease, installed, siteForTest } from '../../support/offline.ts';
import { chromiumPath } from '../../support/programs.ts';
import { scratchFolder } from '../../support/storage.ts';

const { open, server } = useSite();
const folder = scratchFolder();
const [colourGame] = fixture('permalinks.json');
const NEEDS_NETWORK = 'This page needs the network';

async function visit(origin, options) {
  const allowing = { ...STILL, serviceWorkers: 'allow', failedRequests: true };
  const page = await open(`${origin}/cheat`, { ...allowing, ...options });
  await installed(page);
  return page;
}

const keptUrls = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });

async function expectCheatOpens(page) {
  for (const path of [
    '/cheat?daily=2026-03-01',
    '/cheat/',
    '/cheat/instructions?seats=5',
    '/cheat/record',
  ]) {
    await page.goto(path);
    await page.locator('[data-hydrated]').waitFor();
    expect(await page.locator('h1').textContent()).not.toBe(NEEDS_NETWORK);
  }
}

slowBrowserTest('Chromium finds nothing to stop Cheat being installed', async () => {
  // Neither the headless shell nor a private window can install anything.
  const context = await chromium.launchPersistentContext('', { executablePath: chromiumPath });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  async function errorsAt(path) {
    await page.goto(server.origin + path);
    return (await session.send('Page.getInstallabilityErrors')).installabilityErrors;
  }
  expect(await errorsAt('/')).toMatchObject([{ errorId: 'no-manifest' }]);
  expect(await errorsAt('/cheat')).toEqual([]);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
});

test('each icon is a PNG of the size that it claims', async () => {
  const { icons } = await (await server.call('/cheat/manifest.json')).json();
  const [, src] = /"apple-touch-icon" href="(.*?)"/.exec(readFileSync('dist/cheat.html', 'utf8'));
  for (const icon of [...icons, { src, sizes: '180x180' }]) {
    const png = Buffer.from(await (await server.call(icon.src)).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(icon.sizes);
  }
});

test('only Cheat’s pages pay for installing, and little', async () => {
  const [script] = assets.scripts['cheat-install'];
  expect(gzipSync(readFileSync(`dist${script}`)).length).toBeLessThan(500);
  for (const path of ['/', '/why', colourGame.path, '/class'])
    expect(await (await server.call(path)).text()).not.toMatch(/manifest|cheat-install/);
});

browserTest('with the server gone Cheat opens, and any other page says so', async () => {
  const site = await siteForTest(folder);
  const page = await visit(site.origin, PHONE);
  const others = ['/', '/class', '/cheat/scores', '/cheat/friends', '/t/BBBBBB', colourGame.path];
  for (const path of others) await page.goto(path);
  const asks = () =>
    page.evaluate(() =>
      fetch('/api/health').then(
        ({ ok }) => ok,
        () => false,
      ),
    );
  expect(await asks()).toBe(true);
  expect((await keptUrls(page)).filter((url) => /api|class|odds|home/.test(url))).toEqual([]);

  await site.stop();
  await expectCheatOpens(page);
  expect(await asks()).toBe(false);
  for (const path of others) {
    await page.goto(path);
    await textOf(page, 'h1').toBe(NEEDS_NETWORK);
  }
  await expectAccessible(page);
  await follow(link(page, 'Play Cheat'));
  await textOf(page, 'h1').toBe('Cheat');

  await page.goto(colourGame.path);
  await site.start();
  await button(page, 'Try again').click();
  await textOf(page, '.verdict').toContain('draw');
});

slowBrowserTest('on a connection that hangs Cheat opens, and any other page gives up', async () => {
  const site = await siteForTest(folder);
  const page = await visit(site.origin);
  await site.standIn(() => undefined);
  await expectCheatOpens(page);
  await page.goto('/odds', { timeout: 60_000 });
  await textOf(page, 'h1').toBe(NEEDS_NETWORK);
});

browserTest('the colour game’s post, redirect, Referer and downloads are undisturbed', async () => {
  const page = await visit(server.origin);
  const tally = () => page.evaluate(() => localStorage['same-deal:tally']);
  await page.goto('/?seed=hello');
  await page.locator('[data-hydrated]').waitFor();
  const [dealt] = await Promise.all([
    page.waitForResponse(/\?dealt=/),
    // As the form is sent without its script.
    page.locator('button.primary').evaluate(({ form }) => form.submit()),
  ]);
  expect(dealt.fromServiceWorker()).toBe(true);
  await expect.poll(tally).toContain('"draw":1');

  // The same address with no Referer is a copied link, which the server draws differently.
  const copied = await page.context().newPage();
  expect(await (await copied.goto(dealt.url())).text()).toContain('Play it yourself');

  await page.goto('/t');
  expect(page.url()).toBe(`${server.origin}/cheat/friends`);
  await page.goto('/odds');
  const csv = page.locator('a[href$=".csv"]').first();
  expect(await downloaded(page, csv)).toBe(
    readFileSync(`dist${await csv.getAttribute('href')}`, 'utf8'),
  );
  const framed = page.waitForResponse(/\/embed\//);
  await page.evaluate(
    (src) => document.body.append(Object.assign(document.createElement('iframe'), { src })),
    `/embed${colourGame.path}`,
  );
  expect((await framed).fromServiceWorker()).toBe(false);
});

/** Passes requests on to the test file's server, unless `answer` replies to one itself. */
const proxy = (answer) => (incoming, outgoing) => {
  if (answer(incoming, outgoing)) return;
  const { url, method, headers } = incoming;
  const onward = httpRequest(server.origin + url, { method, headers }, (reply) =>
    reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
  );
  incoming.pipe(onward);
};

slowBrowserTest('behind a password it installs, and leaves the asking to the browser', async () => {
  const site = await siteForTest(folder);
  const locked = (word) =>
    proxy(
      ({ headers }, outgoing) =>
        headers.authorization !== `Basic ${btoa(`school:${word}`)}` &&
        outgoing.writeHead(401, { 'www-authenticate': 'Basic' }).end('Locked'),
    );
  await site.standIn(locked('chalk'));
  const page = await visit(site.origin, {
    httpCredentials: { username: 'school', password: 'chalk' },
  });
  expect((await page.goto('/odds')).status()).toBe(200);
  await site.standIn(locked('slate'));
  const refusal = await page.goto('/class');
  expect([refusal.status(), refusal.fromServiceWorker()]).toEqual([401, false]);
});

slowBrowserTest('a page of another release fails the install, which is tried again', async () => {
  const site = await siteForTest(folder);
  await site.standIn(
    proxy(
      ({ url }, outgoing) =>
        url === '/cheat/table' &&
        outgoing
          .writeHead(200, { 'content-type': 'text/html' })
          .end('<script src="/assets/next.js">'),
    ),
  );
  const page = await open(`${site.origin}/privacy`, {
    serviceWorkers: 'allow',
    failedRequests: true,
  });
  const outcome = await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register('/service-worker.js');
    await new Promise((done) => installing.addEventListener('statechange', done));
    return installing.state;
  });
  expect(outcome).toBe('redundant');
  await site.start();
  await page.goto('/cheat');
  await installed(page);
});

slowBrowserTest('a release is kept for as long as a page of it is open', async () => {
  const site = await siteForTest(folder);
  const old = await visit(site.origin);
  await old.evaluate(() => localStorage.setItem('same-deal:cheat-record', '{"easy":{"played":1}}'));
  await old.goto('/cheat/record');
  const releasesKept = async (page) =>
    (await keptUrls(page)).filter((url) => url === '/cheat').length;
  for (const name of ['second', 'third']) {
    await site.start({ command: copyRelease(folder, name) });
    await comeBack(old);
  }
  await button(old, 'QR code').click();
  await old.locator('.qr').waitFor();
  expect([await old.evaluate(() => window.release), await releasesKept(old)]).toEqual([
    undefined,
    3,
  ]);

  await old.reload();
  expect(await old.evaluate(() => window.release)).toBe('third');
  await site.start({ command: copyRelease(folder, 'fourth') });
  await comeBack(old);
  await expect.poll(() => releasesKept(old)).toBe(2);
});

slowBrowserTest('a new public address reaches the kept pages', async () => {
  const site = await siteForTest(folder);
  const page = await visit(site.origin);
  await site.start({ args: ['--public-url', 'https://cards.example'] });
  await comeBack(page);
  await page.reload();
  expect(await page.locator('meta[name=public-origin]').getAttribute('content')).toBe(
    'https://cards.example',
  );
});

slowBrowserTest.each(['/cheat', '/'])(
  'a visit to %s on a site that has dropped Cheat removes it',
  async (path) => {
    const site = await siteForTest(folder);
    const page = await visit(site.origin);
    await site.start({ args: ['--without', 'cheat'] });
    await page.goto(path, { waitUntil: 'commit' });
    await page.locator('.masthead:not(:has([href="/cheat"]))').waitFor();
    await expect.poll(() => keptUrls(page)).toEqual([]);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  },
);

browserTest('over plain HTTP there is no worker, and Cheat still opens', async () => {
  const page = await open(`${server.origin.replace('localhost', CLASSROOM)}/cheat`, {
    serviceWorkers: 'allow',
  });
  expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
  await expectCheatOpens(page);
});
