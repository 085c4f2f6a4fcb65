import { expect } from 'vitest';
import { RULES_V1 } from '../../../src/cheat/house-rules.ts';
import {
  browserTest,
  button,
  expectAccessible,
  STILL,
  slowBrowserTest,
  textOf,
} from '../../support/browser.ts';
import { plant, stepsOf } from '../../support/cheat.ts';
import { gameHolding, stepWhere, useSoloGame } from '../../support/cheat-solo.ts';
import { sample } from '../../support/suite.ts';
import { anyPlay, dealt, finish } from '../../support/tables.ts';

const { open, server, sitAt, viewOf } = useSoloGame();
const SIDEWAYS = [
  { width: 640, height: 360 },
  { width: 740, height: 280 },
];
const SCREENS = [
  { width: 360, height: 640 },
  { width: 1366, height: 625 },
  { width: 1920, height: 1080 },
  ...SIDEWAYS,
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

/** Runs in the page: text under 12 px, buttons under 32, and whatever lies over a seat or the prompt. */
function cramped() {
  const all = (selector) =>
    [...document.querySelectorAll(`.card-room :is(${selector})`)].filter(
      (it) => it.checkVisibility() && !it.closest('.unseen'),
    );
  const hasText = (it) => [...it.childNodes].some((node) => node.nodeValue?.trim());
  const sizeOf = (it) =>
    Number.parseFloat(getComputedStyle(it).fontSize) * (it.getScreenCTM?.().a ?? 1);
  const overlap = (...two) => {
    const [a, b] = two.map((it) => it.getBoundingClientRect());
    return (
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1
    );
  };
  const things = all(
    '.chair, .narration p:not(:empty), .laid .card, .heap, .plaque, .stamp, .bubble, .hand button, .open-hands li, .dock, .top-bar',
  );
  return [
    ...all('*').filter((it) => hasText(it) && sizeOf(it) < 12),
    ...all('button, a, select').filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 32),
    ...all('.chair, .narration p:not(:empty)').filter((it) =>
      things.some((other) => other !== it && overlap(it, other)),
    ),
  ].map((it) => `${it.className.baseVal ?? it.className}: ${it.ariaLabel ?? it.textContent}`);
}

async function expectInView(page, selector, count) {
  await expect.poll(() => page.locator(selector).count()).toBeGreaterThanOrEqual(count);
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect.poll(() => page.evaluate(outOfSight, selector), { timeout: 5000 }).toEqual([]);
    if (SIDEWAYS.includes(screen))
      await expect.poll(() => page.evaluate(cramped), { timeout: 5000 }).toEqual([]);
  }
}

const SIZES = [
  [10, 60, 2],
  [7, 8, 1],
  ...[6, 3].flatMap((seats) => [40, 13, 1].map((cards) => [seats, cards, 1])),
];

browserTest.each(sample(SIZES))(
  'with %i seats and %i cards of %i packs, all is in view and nothing scrolls',
  async (seats, cards, packs) => {
    for (const awaiting of ['play', 'call']) {
      const settings = { 'cheat-timer': 10, 'cheat-hints': [] };
      const page = await sitAt(await plant(gameHolding(cards, seats, awaiting, packs)), {
        settings,
      });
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

slowBrowserTest('so is Skip, with ten seats and a hand of 60 or more', async () => {
  const rules = { ...RULES_V1, seats: 10, packs: 2, claims: 'same' };
  const choose = (view) => (view.awaiting === 'call' ? { type: 'call' } : anyPlay(view));
  const step = stepWhere(
    ({ hands, pile, open }) => hands[0].length >= 60 && pile.length > 0 && !open,
    { level: 'normal', ranked: false, rules, choose },
  );
  const page = await sitAt(await plant(step));
  await button(page, /^Skip/).waitFor();
  await expectInView(page, '.hand button, .heap, .plaque, .count, .ask, .dock button', 60 + 10 + 6);
});

browserTest.each(
  sample([
    [6, 1],
    [4, 1],
    [10, 2],
    [10, 1],
    [3, 2],
  ]),
)('a replay of %i seats and %i packs fits the screen with its controls', async (seats, packs) => {
  const end = stepsOf('fit', { rules: { ...RULES_V1, seats, packs } }).at(-1);
  const { permalink, turns } = await viewOf(await plant(end));
  for (const turn of [0, turns]) {
    const page = await open(`${permalink}#turn=${turn}`, STILL);
    await page.locator('[data-hydrated]').waitFor();
    await expectInView(page, '.corner, .heap, .count, .dock :is(button, input, select)', 40);
    await page.close();
  }
});

slowBrowserTest.each([6, 10])(
  '%i friends fit the screen, for a player, an onlooker and their replay',
  async (seats) => {
    const { code, players } = await dealt(
      seats,
      { seats, ends: 'first-out', playSeconds: 600, callSeconds: 600 },
      server.call,
    );
    await players[2].ask('POST', '/away');
    for (const token of [players[1].token, '']) {
      const page = await open(`/t/${code}#${token}`, STILL);
      await expectInView(page, '.count, .heap, .dock :is(p, button)', 9);
      await page.close();
    }
    const { permalink, turns } = await finish(players);
    const ending = await open(`/t/${code}#${players[0].token}`, {
      ...STILL,
      viewport: SIDEWAYS[1],
    });
    await button(ending, 'Rematch').waitFor();
    expect(await ending.evaluate(cramped)).toEqual([]);
    await expectInView(
      await open(`${permalink}#turn=${turns}`, STILL),
      '.count, .open-hands bdi',
      12,
    );
  },
);

slowBrowserTest('with text twice the size, the menu does not scroll sideways', async () => {
  const page = await open('/cheat?level=expert', { viewport: SCREENS[0] });
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  await page.getByText('Experts work together against you.').waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

slowBrowserTest(
  'the longest titles of a table and of its replay are whole on a small phone',
  async () => {
    const rules = { level: 'easy', seats: 10, packs: 2, claims: 'ascending', ends: 'first-out' };
    const { code, players } = await dealt(2, rules, server.call);
    async function expectWholeTitle(path, title) {
      const page = await open(path, { viewport: SCREENS[0] });
      await textOf(page, '.top-bar p').toBe(title);
      const hidden = ({ scrollHeight, clientHeight, scrollWidth, clientWidth }) =>
        Math.max(scrollHeight - clientHeight, scrollWidth - clientWidth);
      // Letters' tails may reach a pixel or two below their line.
      expect(await page.locator('.top-bar p').evaluate(hidden)).toBeLessThan(3);
      await page.close();
    }
    await expectWholeTitle(
      `/t/${code}`,
      'With friends, I Doubt It, 10 players, two packs, first out wins',
    );
    await expectWholeTitle((await finish(players)).permalink, 'With friends, I Doubt It');
  },
);
