import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { expect, inject, onTestFinished } from 'vitest';
import { json } from '../../support/api.ts';
import {
  browserTest,
  button,
  link,
  STILL,
  slowBrowserTest,
  textOf,
} from '../../support/browser.ts';
import { CLASSROOM } from '../../support/chromium.ts';
import { makeClass } from '../../support/classes.ts';
import { unfold } from '../../support/deal-form.ts';
import { fixture } from '../../support/fixtures.ts';
import { useHostSite } from '../../support/host-site.ts';
import { useServer } from '../../support/server.ts';
import { sample } from '../../support/suite.ts';
import { WORDPRESS_SCRIPT, wordPressFrame } from '../../support/wordpress.ts';

const server = useServer();
const [hello] = fixture('permalinks.json');

const hostPage = useHostSite(CLASSROOM);

/** As a browser does that blocks third parties' storage. */
function blockStorage() {
  const refuse = () => {
    throw new DOMException('Access is denied for this document.', 'SecurityError');
  };
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
    Object.defineProperty(window, name, { get: refuse });
  Object.defineProperty(document, 'cookie', { get: refuse, set: refuse });
}

async function framed(html, before, motion = STILL) {
  const browser = await chromium.connect(inject('chromium'));
  const page = await browser.newPage({ ...motion, viewport: { width: 1000, height: 900 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  await page.addInitScript(blockStorage);
  await before?.(page);
  await page.goto(hostPage(html));
  return page.frames().slice(1);
}

const frameOf = (path) =>
  `<iframe src="${server.origin}${path}" width="900" height="800"></iframe>`;
const areShown = (frames) =>
  Promise.all(frames.map(async (frame) => (await frame.locator('main#main').count()) > 0));

browserTest.each(sample(['', 'sandbox="allow-scripts"']))(
  'a game is dealt and played again in a frame on another origin, with storage blocked %s',
  async (sandbox) => {
    const [frame] = await framed(frameOf('/?seed=hello').replace('>', ` ${sandbox}>`));
    expect(
      await frame.evaluate(() => Promise.try(() => localStorage).catch((error) => error.name)),
    ).toBe('SecurityError');
    await frame.locator('[data-hydrated]').waitFor();
    await button(frame, 'Deal').click();
    await textOf(frame, '.verdict').toBe('It’s a draw 3–3 in tricks');
    expect(
      await frame
        .locator('.tricks use')
        .first()
        .evaluate((it) => it.getBBox().width),
    ).toBeGreaterThan(0);
    await link(frame, 'Try RBR against its best reply').click();
    await textOf(frame, '.source').toBe('The computer played the best reply.');
    await unfold(frame, 'More ways');
    await link(frame, 'Play ten').click();
    await textOf(frame, 'h1').toMatch(/^You won \d+ of ten$/);
  },
);

slowBrowserTest(
  'the colour game’s pages allow a frame, and their links to the rest leave it',
  async () => {
    const html = await (await server.call(hello.path, { headers: { accept: 'text/html' } })).text();
    const challenge = /\/try\/1\/[\w/-]+/.exec(html)[0];
    const paths = [
      '/',
      hello.path,
      challenge,
      '/ten?user=RBR',
      '/odds',
      '/odds/3-cards',
      '/why',
      '/api/play?user=x',
      hello.path.slice(0, -1),
    ];
    const frames = await framed(paths.map(frameOf).join(''));
    expect(await areShown(frames)).toEqual(paths.map(() => true));
    const links = await Promise.all(
      frames.map((frame) =>
        frame
          .locator('a:not([target], [download], .heat a)')
          .evaluateAll((all) => all.map((it) => it.href.split('#')[0])),
      ),
    );
    for (const address of new Set(links.flat())) {
      const { headers } = await server.call(address, { headers: { accept: 'text/html' } });
      expect([address, headers.get('content-security-policy')]).toEqual([
        address,
        expect.not.stringContaining('frame-ancestors'),
      ]);
    }
  },
);

browserTest('a class and Cheat refuse a frame', async () => {
  const { code } = await makeClass({}, server.call);
  const paths = [
    `/class/controls?code=${code}`,
    '/class/board',
    '/join',
    '/cheat',
    '/cheat/friends',
    '/cheat/table',
    '/why',
  ];
  for (const path of paths) expect([path, (await server.call(path)).status]).toEqual([path, 200]);
  expect(await areShown(await framed(paths.map(frameOf).join('')))).toEqual(
    paths.map((path) => path === '/why'),
  );
});

slowBrowserTest.each(['joins', 'replaces'])(
  'Netlify’s rules do the same, whether a narrower one %s the policy',
  async (how) => {
    const rules = readFileSync('dist/_headers', 'utf8')
      .split(/\n(?=\/)/)
      .map((rule) => rule.trim().split(/\n +/));
    function headersFor(path) {
      const headers = new Headers({ 'content-type': 'text/html' });
      const matching = rules.filter(([pattern]) =>
        new RegExp(`^${pattern.replace('*', '.*')}$`).test(path),
      );
      for (const line of matching.flatMap((rule) => rule.slice(1)))
        headers[how === 'joins' ? 'append' : 'set'](...line.split(': '));
      return Object.fromEntries(headers);
    }
    const paths = ['/', '/odds', '/odds/3-cards', '/class/controls', '/cheat'];
    const frames = await framed(paths.map(frameOf).join(''), (page) =>
      page.route(`${server.origin}/**`, (route) =>
        route.fulfill({
          body: '<main id="main">',
          headers: headersFor(new URL(route.request().url()).pathname),
        }),
      ),
    );
    expect(await areShown(frames)).toEqual([true, true, true, false, false]);
  },
);

slowBrowserTest.each([320, 900])(
  'oEmbed’s frame holds the whole compact view at %i px, and waits to be played',
  async (width) => {
    const long = fixture('permalinks.json').find(({ path }) => path.includes('RBRBB'));
    const { html, height } = await json(
      server.call(`/api/oembed?url=${server.origin}${long.path}`),
    );
    const [frame] = await framed(html.replace('width="640"', `width="${width}"`));
    await textOf(frame, '.scrubber span').toBe('Card 0 of 52');
    await button(frame, 'Skip to the end').click();
    await frame.locator('.verdict').waitFor();
    expect(await frame.locator('.masthead').count()).toBe(0);
    expect(
      await frame.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]),
    ).toEqual([width, height]);
  },
);

const embedded = async (fragment = '') => {
  const url = encodeURIComponent(server.origin + hello.path + fragment);
  return wordPressFrame((await json(server.call(`/api/oembed?url=${url}`))).html);
};

browserTest(
  'in WordPress an embed opens paused at its card, and its link opens the game',
  async () => {
    const [frame] = await framed(await embedded('#card=6'), undefined, {});
    await textOf(frame, '.scrubber span').toBe('Card 6 of 52');
    expect(await button(frame, 'Play').count()).toBe(1);
    await link(frame, 'Open it in Same Deal').click();
    await frame.waitForURL(server.origin + hello.path);
    await textOf(frame, 'h1').toBe('A replay of the colour game');
  },
);

slowBrowserTest(
  'WordPress’s script opens that link in the whole tab, even after a pause',
  async () => {
    const [frame] = await framed(WORDPRESS_SCRIPT + (await embedded()));
    await button(frame, 'Next card').click();
    await frame.waitForURL(/#card=1$/);
    const page = frame.page();
    await link(frame, 'Open it in Same Deal').click();
    await expect.poll(() => page.url()).toBe(server.origin + hello.path);
  },
);

slowBrowserTest.each(['', 'sandbox="allow-scripts allow-popups"'])(
  'where a new tab is allowed, the embed’s link opens one %s',
  async (sandbox) => {
    const [frame] = await framed(frameOf(`/embed${hello.path}`).replace('>', ` ${sandbox}>`));
    await frame.locator('[data-hydrated]').waitFor();
    const opened = frame.page().context().waitForEvent('page');
    await link(frame, 'Open it in Same Deal').click();
    await textOf(await opened, 'h1').toBe('A replay of the colour game');
    expect(frame.url()).toContain('/embed/');
  },
);

slowBrowserTest.each([
  ['/odds?user=RBR&games=1000', 'Played 1,000'],
  ['/odds?user=RBR&games=1000#experiment', 'Played 1,000'],
  ['/odds?length=5', 'RBBBB'],
  ['/?scoring=points', '"points"'],
])('a frame of %s does not scroll its host', async (path, words) => {
  const [frame] = await framed(`<div style="height:3000px"></div>${frameOf(path)}`);
  await frame.locator('[data-hydrated]').first().waitFor();
  await textOf(frame, 'main').toContain(words);
  await frame
    .page()
    .evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  expect(await frame.page().evaluate(() => scrollY)).toBe(0);
});
