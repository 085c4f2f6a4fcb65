import { expect } from 'vitest';
import { json } from '../../support/api.ts';
import {
  button,
  cardsIn,
  follow,
  link,
  PHONE,
  radio,
  STILL,
  slowBrowserTest,
  textOf,
  useSite,
} from '../../support/browser.ts';
import { ARMED, layButton, storing } from '../../support/cheat-solo.ts';
import {
  comeBack,
  copyRelease,
  installed,
  siteForTest,
  withoutDatabase,
} from '../../support/offline.ts';
import { scratchFolder } from '../../support/storage.ts';

const { open } = useSite();
const folder = scratchFolder();
const DAY = '2026-03-01';

/** One visit to the menu, by a player whose every tab has the same date and no timer. */
async function visit({ origin }) {
  const page = await open(`${origin}/cheat`, {
    ...STILL,
    ...PHONE,
    serviceWorkers: 'allow',
    failedRequests: true,
    timezoneId: 'UTC',
    before: (it) =>
      Promise.all([storing({})(it.context()), it.clock.setFixedTime(`${DAY}T12:00Z`)]),
  });
  await installed(page);
  return page;
}

const stored = (page, key) =>
  page.evaluate((name) => JSON.parse(localStorage[`same-deal:${name}`]), key);

async function stepOf(page) {
  const [{ id }] = await stored(page, 'cheat-games');
  return (await stored(page, `cheat-game:${id}`)).step;
}

const asked = (page) => page.locator(`.ranks, ${ARMED}, .summary.par`).first().waitFor();

/** Calls every claim and lays one card at a time, until the game ends or so many moves are made. */
async function play(page, moves = Number.POSITIVE_INFINITY) {
  for (let made = 0; made < moves; made++) {
    await asked(page);
    if (await page.locator('.summary.par').count()) return;
    const step = await stepOf(page);
    if (await page.locator('.ranks').count()) {
      await page.locator('.hand button').last().press('Enter');
      await layButton(page).tap();
    } else await page.locator(ARMED).tap();
    await expect.poll(() => stepOf(page), { interval: 10 }).toBe(step + 1);
  }
  await asked(page);
}

slowBrowserTest('after one visit, today’s deal is played and reviewed with no server', async () => {
  const site = await siteForTest(folder);
  const { par } = await json(fetch(`${site.origin}/api/cheat/daily?date=${DAY}`));
  const first = await visit(site);
  await site.stop();
  // Without this, the browser's own cache could answer for a file that the worker lacks.
  await (await first.context().newCDPSession(first)).send('Network.clearBrowserCache');

  await first.reload();
  await textOf(first, '.offer').toContain(par.place ? `won in ${par.turns} turns` : 'expert lost');
  await button(first, 'Play it').click();
  await play(first, 5);
  const hand = await cardsIn(first, '.hand');
  const page = await first.context().newPage();
  await first.close();

  await page.goto('/cheat');
  await link(page, 'Carry on').click();
  await asked(page);
  expect([await stepOf(page), await cardsIn(page, '.hand')]).toEqual([5, hand]);
  await play(page);
  await textOf(page, '.par').toMatch(/par/i);
  await follow(link(page, 'Review my game'));
  await textOf(page, '.review h2').toContain('game, reviewed');
  const [address, review] = [page.url(), await page.locator('.review').textContent()];
  await page.goto('/cheat');
  await textOf(page, '.daily .badge').toBe('1-day streak');

  await site.standIn(() => undefined);
  await page.goto(address);
  await textOf(page, '.review').toBe(review);

  await site.standIn(withoutDatabase());
  expect((await fetch(`${site.origin}/api/cheat/scores`)).status).toBe(503);
  const friend = await open(address, { ...STILL, ...PHONE });
  await textOf(friend, '.review').toBe(review);
  expect((await json(fetch(address.replace(/#.*/, '.json')))).seed).toBe(`daily-${DAY}`);
});

slowBrowserTest('a new game against the expert starts from the first visit’s menu', async () => {
  const site = await siteForTest(folder);
  const page = await visit(site);
  await site.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.context().setOffline(true);
  await radio(page, /^Expert/).check();
  await button(page, 'Start the game').click();
  await play(page, 2);
  expect(await stored(page, 'cheat-games')).toMatchObject([{ level: 'expert' }]);
});

slowBrowserTest('a new release takes over a game in play, and loses nothing', async () => {
  const site = await siteForTest(folder);
  const page = await visit(site);
  const release = () => page.evaluate(() => window.release);
  await button(page, 'Play it').click();
  await play(page, 3);

  await site.start({ command: copyRelease(folder, 'second') });
  await comeBack(page);
  await site.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await play(page, 2);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await asked(other);
  expect(await other.evaluate(() => window.release)).toBe('second');
  expect(await cardsIn(other, '.hand')).toEqual(await cardsIn(page, '.hand'));
  await play(other, 1);
  await other.close();

  // Par needs the expert, which the old page has not yet loaded and the new release lacks.
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await textOf(page, '[role=alert]').toContain('moved on');
  await play(page);
  await textOf(page, '.par').toMatch(/par/i);
  expect(await release()).toBeUndefined();

  await Promise.all([page.waitForEvent('load'), button(page, 'Play it again').click()]);
  await asked(page);
  expect(await release()).toBe('second');
  expect(await stored(page, 'cheat-games')).toMatchObject([
    { finished: false },
    { finished: true },
  ]);
  expect(await stored(page, 'cheat-daily')).toMatchObject([
    { day: DAY, result: { hasWon: false } },
  ]);
});
