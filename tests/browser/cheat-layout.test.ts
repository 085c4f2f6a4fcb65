import { expect } from 'vitest';
import { RULES_V1 } from '../../src/cheat/house-rules.ts';
import { browserTest, expectAccessible, STILL } from '../support/browser.ts';
import { plant, stepsOf } from '../support/cheat.ts';
import { gameHolding, useSoloGame } from '../support/cheat-solo.ts';
import { sample } from '../support/suite.ts';

const { open, sitAt, viewOf } = useSoloGame();
const SCREENS = [
  { width: 360, height: 640 },
  { width: 1366, height: 625 },
  { width: 1920, height: 1080 },
];

/** Runs in the page. A card must show its corner, and anything else its middle. */
function outOfSight(selector) {
  return [...document.querySelectorAll(selector)].flatMap((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const name = element.getAttribute('aria-label') ?? element.textContent;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      return `off screen: ${name}`;
    const corner = element.matches('.hand button') && element.querySelector('svg').getScreenCTM();
    const { x, y } = corner
      ? new DOMPoint(10, 16).matrixTransform(corner)
      : { x: (left + right) / 2, y: (top + bottom) / 2 };
    return element.contains(document.elementFromPoint(x, y)) ? [] : `covered: ${name}`;
  });
}

async function expectInView(page, selector, count) {
  await expect.poll(() => page.locator(selector).count()).toBeGreaterThanOrEqual(count);
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect.poll(() => page.evaluate(outOfSight, selector), { timeout: 5000 }).toEqual([]);
  }
}

browserTest.each(sample([6, 3].flatMap((seats) => [40, 13, 1].map((cards) => [seats, cards]))))(
  'with %i seats and %i cards, all is in view and nothing scrolls',
  async (seats, cards) => {
    for (const awaiting of ['play', 'call']) {
      const settings = { 'cheat-timer': 10, 'cheat-hints': [] };
      const page = await sitAt(await plant(gameHolding(cards, seats, awaiting)), { settings });
      await expectInView(
        page,
        '.hand button, .heap, .plaque, .count, .ask, .dock button, .tool',
        cards + seats + 8,
      );
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        const { scrollWidth, scrollHeight } = await page.evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return { scrollWidth, scrollHeight };
        });
        expect({ width: scrollWidth, height: scrollHeight }).toEqual(screen);
      }
      if (cards === 13 && seats === 6) await expectAccessible(page);
      await page.close();
    }
  },
);

browserTest.each(sample([6, 4]))(
  'a replay of %i seats fits the screen with its controls',
  async (seats) => {
    const end = stepsOf('fit', { rules: { ...RULES_V1, seats } }).at(-1);
    const { permalink, turns } = await viewOf(await plant(end));
    for (const turn of [0, turns]) {
      const page = await open(`${permalink}#turn=${turn}`, STILL);
      await page.locator('[data-hydrated]').waitFor();
      await expectInView(page, '.corner, .heap, .count, .dock :is(button, input, select)', 40);
      await page.close();
    }
  },
);
