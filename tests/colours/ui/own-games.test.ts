import { expect } from 'vitest';
import {
  browserTest,
  button,
  follow,
  link,
  STILL,
  slowBrowserTest,
  textOf,
  useSite,
} from '../../support/browser.ts';
import { deal, more, packBox, pick, seedBox } from '../../support/deal-form.ts';
import { sample } from '../../support/suite.ts';

const { open, server } = useSite();
const NO_SCRIPT = { javaScriptEnabled: false };
const STRANGER = 'A replay of the colour game';

const tallyOf = (page) =>
  page.evaluate(() => {
    const {
      user = 0,
      draw = 0,
      computer = 0,
    } = JSON.parse(localStorage['same-deal:tally'] ?? '{}');
    return user + draw + computer;
  });
const hydrated = (page) => page.locator('[data-hydrated]').waitFor();

browserTest(
  'without JavaScript the dealer is the player, and whoever is sent the address is not',
  async () => {
    const page = await open('/?seed=hello', NO_SCRIPT);
    await pick(page, 'First', 'Black');
    await deal(page);
    const address = page.url();
    await page.reload();
    await textOf(page, '.seat.user .who').toBe('You');
    await follow(link(page, 'Play again'));
    expect(await page.locator('[name=colour1]:checked').inputValue()).toBe('black');
    expect(await seedBox(page).inputValue()).toBe('hello');

    await textOf(await open(address, NO_SCRIPT), 'h1').toBe(STRANGER);
    const friend = await open(address, STILL);
    await hydrated(friend);
    await textOf(friend, 'h1').toBe(STRANGER);
    expect([friend.url(), await tallyOf(friend)]).toEqual([address.split('?')[0], 0]);
  },
);

browserTest('a row of Play ten is a plain link, and watching it counts for nobody', async () => {
  const page = await open('/', STILL);
  await follow(button(page, 'Play ten'));
  await expect.poll(() => tallyOf(page).catch(() => 0)).toBe(10);
  await button(page, 'Reset').click();
  const row = page.locator('.ten a').nth(3);
  const path = await row.getAttribute('href');
  expect(path).toMatch(/^\/g\/[\w/-]+$/);
  await follow(row);
  await textOf(page, '.seat.user .who').toBe('You');
  await page.goBack();
  await textOf(page, 'h1').toMatch(/^You won/);
  expect(await tallyOf(page)).toBe(0);

  const friend = await open(path, STILL);
  await hydrated(friend);
  await textOf(friend, 'h1').toBe(STRANGER);
  expect(await tallyOf(friend)).toBe(0);
});

slowBrowserTest.each(sample(['after', 'before']))(
  'Back finds the form after a Play ten that was refused %s its script came, a deal and a reload',
  async (when) => {
    const before = (it) =>
      when === 'before' && it.route('**/home-*.js', (route) => route.abort(), { times: 1 });
    const page = await open('/', { ...STILL, failedRequests: true, before });
    await pick(page, 'First', 'Black');
    await more(page);
    await packBox(page).fill('R B '.repeat(26));
    await follow(button(page, 'Play ten'));
    await textOf(page, '[role=alert]').toContain('Clear it to play ten');
    await hydrated(page);
    await deal(page);
    await page.reload();
    await page.goBack();
    await button(page, 'Deal').waitFor();
    await expect.poll(() => packBox(page).inputValue()).toContain('R B R B');
    expect([page.url(), await page.getByRole('alert').count()]).toEqual([`${server.origin}/`, 0]);
    expect(await page.locator('[name=colour1]:checked').inputValue()).toBe('black');
  },
);

slowBrowserTest(
  'on a slow line, neither the form nor a game is left at the other’s address',
  async () => {
    const page = await open('/', STILL);
    await deal(page);
    // A page cannot be asked while it is leaving, so it notes what it showed at the new address.
    async function shownAfter(step) {
      const loaded = page.waitForEvent('load');
      await page.evaluate((by) => {
        const parts = [...document.querySelectorAll('form, .stage')];
        addEventListener('popstate', () => {
          sessionStorage[by] = parts.filter((it) => it.checkVisibility()).length;
        });
        history.go(by);
      }, step);
      await loaded;
      return page.evaluate((by) => sessionStorage[by], step);
    }
    await page.reload();
    await hydrated(page);
    expect(await shownAfter(-1)).toBe('0');
    await page.locator('[data-island=deal-form][data-hydrated] form').waitFor();
    expect(await shownAfter(1)).toBe('0');
    await textOf(page, '.seat.user .who').toBe('You');
  },
);
