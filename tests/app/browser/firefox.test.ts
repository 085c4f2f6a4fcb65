import puppeteer from 'puppeteer-core';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { HINTS } from '../../../src/cheat/ui/play/hints.ts';
import { cheatApi } from '../../support/cheat.ts';
import { ARMED, expertsLeft, savedStep } from '../../support/cheat-solo.ts';
import { fixture } from '../../support/fixtures.ts';
import { installed, siteForTest } from '../../support/offline.ts';
import { firefoxPath } from '../../support/programs.ts';
import { useServer } from '../../support/server.ts';
import { scratchFolder } from '../../support/storage.ts';

// The main journeys, in a second engine. The details are tested in Chromium.

describe.skipIf(!firefoxPath)('in Firefox', () => {
  const server = useServer();
  const folder = scratchFolder();
  const [hello] = fixture('permalinks.json');
  let browser: Awaited<ReturnType<typeof puppeteer.launch>>;
  beforeAll(async () => {
    // With no names to look up, Firefox's own background requests go nowhere.
    const extraPrefsFirefox = { 'network.dns.disabled': true, 'ui.prefersReducedMotion': 1 };
    browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: firefoxPath,
      extraPrefsFirefox,
    });
    return () => browser.close();
  });

  async function open(path) {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(new URL(path, server.origin).href);
    return page;
  }

  const textOf = (page, selector) =>
    expect.poll(() => page.$eval(selector, (it) => it.textContent));

  /** Waits until a tap would land on it. */
  async function press(page, selector) {
    const takesTaps = (it) => getComputedStyle(it).pointerEvents !== 'none';
    await expect.poll(() => page.$eval(selector, takesTaps)).toBe(true);
    await page.locator(selector).click();
  }

  test('the colour game: deal, step back, play again, and try a friend’s deal', async () => {
    const page = await open('/?seed=hello');
    await page.waitForSelector('[data-hydrated]');
    await press(page, 'button.primary');
    await textOf(page, '.verdict').toBe('It’s a draw 3–3 in tricks');
    expect(page.url()).toBe(server.origin + hello.path);
    expect(await page.$eval('.stage', (it) => getComputedStyle(it).backgroundColor)).toBe(
      'rgb(22, 84, 66)',
    );
    await press(page, '[aria-label="Previous card"]');
    await textOf(page, '.scrubber span').toBe('Card 51 of 52');
    const challenge = await page.$$eval('#share [readonly]', (all) => all[0].value);
    await press(page, '.next-step a:not(.primary)');
    await textOf(page, 'summary .hint').toBe('seed “hello”');

    await page.goto(challenge);
    await press(page, '[name=colour1][value=black]');
    await press(page, 'button.primary');
    await textOf(page, '.comparison').toContain('Won 8–1');
  });

  test('the odds: another table, and an experiment in a worker', async () => {
    const page = await open('/odds?length=5&games=2000');
    await textOf(page, '#experiment p[role=status]').toBe('Played 2,000 of 2,000 games.');
    await textOf(page, '.length-5 tbody .answer').toBe('RBBBB');
  });

  test('the lab: flip a pick, toss, and draw the diagram as a picture', async () => {
    const page = await open('/why');
    await page.waitForSelector('[data-hydrated]');
    await press(page, '.user .flip:nth-of-type(2)');
    await press(page, '.toss-buttons .primary');
    await textOf(page, '#race h2').toBe('The race is 7 to 1 for BRR');
    await textOf(page, '.latest span').toBe('Toss 1');
    await page.evaluate(() => {
      HTMLAnchorElement.prototype.click = function () {
        document.title = this.download;
      };
    });
    await press(page, '#race .downloads button');
    await textOf(page, 'title').toBe('same-deal-race-RRR-BRR.png');
  });

  test('Back to a refused challenge shows it again', async () => {
    const page = await open(hello.path);
    await page.goto(await page.$$eval('#share [readonly]', (all) => all[0].value));
    const post = async (colours) => {
      for (const [index, colour] of colours.entries())
        await press(page, `[name=colour${index + 1}][value=${colour}]`);
      // With this listener the page is not kept alive for Back, and must come from the cache.
      await page.evaluate(() => addEventListener('unload', () => {}));
      await Promise.all([page.waitForNavigation(), press(page, 'button.primary')]);
    };
    await post(['black', 'red', 'black']);
    await post(['black', 'black', 'red']);
    await page.evaluate(() => history.back());
    await textOf(page, '[role=alert]').toContain('must differ');
  });

  test('Cheat in the browser: the experts play as they do in Node', async () => {
    const { path, code } = await expertsLeft();
    const page = await open(path);
    await expect.poll(() => page.evaluate('location.hash')).toBe(`#result-${code}`);
  });

  test('Cheat: start from the menu, lay, call, and then win, save the score and watch it', async () => {
    const page = await open('/cheat?seed=hello&level=easy');
    await page.evaluate((settings) => Object.assign(localStorage, settings), {
      'same-deal:cheat-pace': '0',
      'same-deal:cheat-timer': '0',
      'same-deal:cheat-hints': JSON.stringify(Object.keys(HINTS)),
    });
    await page.waitForSelector('[data-hydrated]');
    await press(page, 'button.start');
    await press(page, '[aria-label^="Claim 4 "]');
    await press(page, 'button::-p-text(Lay three fours)');
    await press(page, ARMED);
    await expect.poll(() => page.evaluate(savedStep)).toBe(2);

    const api = cheatApi(server.call);
    const won = await api.win();
    await page.goto(`${server.origin}/cheat`);
    await page.goto(`${server.origin}/cheat/table#${won.id}`);
    await page.locator('input[name=name]').fill('Fox fan');
    await page.keyboard.press('Enter');
    await expect.poll(async () => (await api.scores({ level: 'easy' })).total).toBe(1);
    await page.goto(won.permalink);
    await textOf(page, 'main').toContain('Fox fan');
  });

  test('with the service worker, a deal is still the visitor’s own, and Cheat needs no server', async () => {
    const site = await siteForTest(folder);
    const page = await open(`${site.origin}/cheat`);
    await installed(page);
    await page.goto(`${site.origin}/?seed=hello`);
    await Promise.all([
      page.waitForNavigation(),
      page.$eval('button.primary', ({ form }) => form.submit()),
    ]);
    await textOf(page, '.next-step').toContain('Play again');
    const copied = await open(`${site.origin}${hello.path}?dealt=random`);
    await textOf(copied, 'main').toContain('Play it yourself');
    await page.bringToFront();

    await site.stop();
    await page.goto(`${site.origin}/odds`);
    await textOf(page, 'h1').toBe('This page needs the network');
    await page.goto(`${site.origin}/cheat?daily=2026-03-01`);
    await textOf(page, '.offer').toContain('Par: the expert');
    await press(page, '.offer button');
    await page.waitForSelector('.hand button');
  });
});
