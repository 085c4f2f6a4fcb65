import puppeteer from 'puppeteer-core';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { fixture } from '../support/fixtures.ts';
import { firefoxPath } from '../support/programs.ts';
import { useServer } from '../support/server.ts';

// The main journeys, in a second engine. The details are tested in Chromium.

describe.skipIf(!firefoxPath)('in Firefox', () => {
  const server = useServer();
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
    await page.goto(server.origin + path);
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
    const challenge = await page.$eval('#share input', (it) => it.value);
    await press(page, '.replay a.primary');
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
});
