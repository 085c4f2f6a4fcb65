import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, chromium } from 'playwright-core';
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { POLICY } from './api.ts';
import { WITH_BACK_FORWARD_CACHE } from './chromium.ts';
import { chromiumPath } from './programs.ts';
import { useServer } from './server.ts';
import { unloadedRules } from './sheets.ts';
import { isFull } from './suite.ts';

export const browserTest = test.skipIf(!chromiumPath);
export const slowBrowserTest = test.skipIf(!chromiumPath || !isFull);
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const STILL = { reducedMotion: 'reduce' };

/** A server, and pages in the shared browser. Each page fails its test on a console error or a request to another origin. */
export function useSite({ backForwardCache = false } = {}) {
  const server = useServer();
  let browser: Browser;
  beforeAll(async () => {
    if (!chromiumPath) return undefined;
    browser = backForwardCache
      ? await chromium.launch(WITH_BACK_FORWARD_CACHE)
      : await chromium.connect(inject('chromium'));
    return () => browser.close();
  });

  async function open(address, { before, failedRequests = false, ...options } = {}) {
    const url = new URL(address, server.origin);
    // A service worker would answer the requests that tests route and count.
    const context = await browser.newContext({
      baseURL: url.origin,
      serviceWorkers: 'block',
      ...options,
    });
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      const isExpected = failedRequests && message.text().startsWith('Failed to load resource');
      if (message.type() === 'error' && !isExpected) faults.push(message.text());
    });
    context.on(
      'request',
      (request) => new URL(request.url()).origin !== url.origin && faults.push(request.url()),
    );
    onTestFinished(async () => {
      faults.push(...(await unloadedRules(page)));
      await context.close();
      expect(faults).toEqual([]);
    });
    await before?.(page);
    const response = await page.goto(url.href);
    expect(response.headers()['content-security-policy']).toMatch(POLICY);
    return page;
  }
  return { server, open };
}

/** No axe violation, no stylesheet missing, and nothing wider than the screen. */
export async function expectAccessible(page) {
  // Legacy mode opens no second page. It differs only for frames of other origins, and there are none.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual(
    [],
  );
  expect(await unloadedRules(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

/** Waits until all of an element is on the screen. */
export async function expectInView(locator) {
  const isInView = (element) => {
    const { top, left, bottom, right } = element.getBoundingClientRect();
    return top >= -1 && left >= -1 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
  };
  await expect.poll(() => locator.evaluate(isInView)).toBe(true);
}

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (page, name) => page.getByRole('link', { name });
export const radio = (page, name) => page.getByRole('radio', { name, exact: true });

/** Presses a control that may load a page, and waits for all of it: a browser shows a page as it arrives. */
export async function follow(control) {
  await control.click();
  await control.page().waitForLoadState();
}

/** Waits for an element's text. */
export const textOf = (page, selector) =>
  expect.poll(() => page.locator(selector).first().textContent());

/** The codes of the cards that are face up in a part of the page, all read at one moment. */
export function cardsIn(page, selector) {
  return page
    .locator(`${selector} .card:visible use`)
    .evaluateAll((faces) => faces.map((face) => face.getAttribute('href').split('#')[1]));
}

export async function downloaded(page, control, encoding = 'utf8') {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString(encoding);
}
