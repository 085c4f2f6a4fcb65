import { gzipSync } from 'node:zlib';
import { describe, expect } from 'vitest';
import {
  browserTest,
  expectAccessible,
  PHONE,
  STILL,
  slowBrowserTest,
  useSite,
} from '../../support/browser.ts';
import { fixture } from '../../support/fixtures.ts';
import { sample } from '../../support/suite.ts';

const { open, server } = useSite();
const links = fixture('permalinks.json').map((row) => row.path);
const [game] = links;
const longGame = links.find((path) => path.includes('RBRBB'));
const PAGES = [
  '/',
  game,
  '/cheat',
  '/why',
  '/why?user=HTHHT&tosses=1000',
  '/why?user=HH&computer=TH&stage=predict',
  '/why?user=HTHHTH&computer=THTHHT',
  '/why?user=TTTTTT&computer=TTTTTH&heads=0.98765432109876543210987654321098765432',
  '/odds',
  '/odds?source=coins&size=9',
  `/embed${game}`,
  '/odds/3-cards',
  '/class',
  '/class/worksheet',
  '/class/worksheet?lang=ar',
  '/class/why',
  '/class/why/easier',
  '/class/why/harder',
  '/join',
  '/check',
  '/api',
  '/docs/checking',
  '/docs/lecturers',
  '/docs/marking',
  '/docs/shuffle',
  '/privacy',
  '/docs/bots',
  '/docs/cheat-api',
  '/docs/expert',
  '/cheat/friends',
  '/cheat/instructions',
  '/cheat/offline',
  '/cheat/record',
  '/cheat/scores',
  '/cheat/table',
];
const REFUSED = [
  '/nope',
  game.slice(0, -1),
  '/api/play?user=RBR&deck=AH',
  '/why?user=x',
  '/why?user=H&computer=TH',
];

browserTest.each(sample([...PAGES, ...REFUSED]))(
  '%s passes axe, wide and light or narrow and dark, and has a preview',
  async (path) => {
    const options = { ...STILL, failedRequests: REFUSED.includes(path) };
    await expectAccessible(await open(path, { ...options, ...PHONE, colorScheme: 'dark' }));
    const page = await open(path, options);
    await expectAccessible(page);

    const tag = (name) =>
      page.locator(`meta[property="${name}"], meta[name="${name}"]`).getAttribute('content');
    expect(await page.title()).toContain(await tag('og:title'));
    expect(await tag('twitter:card')).toBe('summary_large_image');
    expect(new URL(await tag('og:image')).origin).toBe(server.origin);
    const addresses = await page.locator('a[href]').evaluateAll((all) => all.map((it) => it.href));
    for (const address of new Set([
      await tag('og:image'),
      ...addresses.filter((it) => !it.includes('#')),
    ])) {
      expect(new URL(address).origin).toBe(server.origin);
      expect([address, (await server.call(address)).status]).toEqual([address, 200]);
    }
  },
);

describe('budgets', () => {
  browserTest.each([
    ['/', 27_700, 25_000],
    [game, 60_000, 25_000],
    [longGame, 60_000, 25_000],
    [`/embed${game}`, 32_000, 25_000],
    ['/why', 41_800, 28_000],
  ])(
    '%s loads within %i bytes gzipped, %i of them JavaScript',
    async (path, budget, forScripts) => {
      const urls = new Set([`${server.origin}/favicon.svg`]);
      const page = await open(path, {
        before: (it) => it.on('request', (request) => urls.add(request.url().split('#')[0])),
      });
      await page.waitForLoadState('networkidle');
      const weigh = async (list) => {
        const bodies = await Promise.all(
          list.map(async (url) => (await server.call(url)).arrayBuffer()),
        );
        return bodies.reduce((total, body) => total + gzipSync(body).length, 0);
      };
      const [all, scripts] = [
        await weigh([...urls]),
        await weigh([...urls].filter((url) => url.endsWith('.js'))),
      ];
      console.log(`${path}: ${all} bytes, ${scripts} of JavaScript`);
      expect(all).toBeLessThanOrEqual(budget);
      expect(scripts).toBeGreaterThan(0);
      expect(scripts).toBeLessThanOrEqual(forScripts);
    },
  );

  /** Scripts come late, so that the page is painted once without them. */
  async function watchShifts(page) {
    await page.route('**/*.js', (route) => setTimeout(() => route.continue(), 300));
    await page.addInitScript(() => {
      localStorage.setItem('same-deal:replay-speed', '4');
      localStorage.setItem('same-deal:tally', '{"user":3,"draw":1,"computer":12}');
      window.shift = 0;
      new PerformanceObserver((list) => {
        for (const entry of list.getEntries()) window.shift += entry.value;
      }).observe({ type: 'layout-shift', buffered: true });
    });
  }

  describe.each(
    sample([
      ['phone', PHONE],
      ['desktop', {}],
    ]),
  )('on a %s', (_, screen) => {
    browserTest.each(sample(['/', '/?seed=monday&computer=RRBRB&scoring=cards', game], 2))(
      '%s shifts by under 0.01',
      async (path) => {
        const page = await open(path, { ...screen, before: watchShifts });
        await page.locator('[data-hydrated]').waitFor();
        if (path === game) await page.locator('.replay:not(.waiting) .verdict').waitFor();
        await page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
        expect(await page.evaluate(() => window.shift)).toBeLessThan(0.01);
      },
    );
  });
});

slowBrowserTest.each(PAGES.filter((path) => /^\/(api|docs)/.test(path)))(
  'on a phone, no table of %s breaks a word',
  async (path) => {
    const page = await open(path, PHONE);
    const broken = await page.locator('table').evaluateAll((tables) =>
      tables.flatMap((table) => {
        const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
        const words = [];
        while (texts.nextNode()) {
          for (const { 0: word, index } of texts.currentNode.data.matchAll(/(--)?\w+/g)) {
            const range = new Range();
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + word.length);
            if (range.getClientRects().length > 1) words.push(word);
          }
        }
        return words;
      }),
    );
    expect(broken).toEqual([]);
  },
);
