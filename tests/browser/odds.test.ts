import { csvParse } from 'd3-dsv';
import { expect } from 'vitest';
import {
  browserTest,
  button,
  downloaded,
  expectAccessible,
  link,
  radio,
  STILL,
  textOf,
  useSite,
} from '../support/browser.ts';

const { open, server } = useSite();
const status = (page) => textOf(page, '#experiment p[role=status]');

browserTest(
  'without JavaScript the length-3 tables are there, and a cell deals that game',
  async () => {
    const page = await open('/odds', { javaScriptEnabled: false });
    const best = await page.locator('.heat').first().locator('.best').allTextContents();
    expect(best).toEqual(['99.5', '93.5', '80.1', '88.3', '88.3', '80.1', '93.5', '99.5']);
    await page
      .locator('.heat')
      .last()
      .getByRole('link', { name: /RRB beats BRB.*Best reply/ })
      .click();
    await page.waitForURL(/\/g\/1\/BRB-RRB\/cards\//);
  },
);

browserTest('the switches change the table and its CSV, and arrow keys walk it', async () => {
  const page = await open('/odds');
  await radio(page, '4').check();
  await radio(page, 'Cards').first().check();
  await expect.poll(() => page.locator('.heat a[href$=cards]').count()).toBe(16 * 15);
  await expectAccessible(page);
  const rows = csvParse(await downloaded(page, link(page, 'This table as CSV')));
  expect(rows.find((row) => row.user === 'RBRB' && row.computer === 'RRBR').computer_wins).toBe(
    '401354020549372',
  );

  await page.locator('.heat a').first().focus();
  await page.keyboard.press('ArrowDown');
  expect(await page.locator(':focus').getAttribute('href')).toContain('user=BBRB&computer=BBBR');
  await radio(page, '5').check();
  await expect.poll(() => page.locator('.heat .best').count()).toBe(32);
});

browserTest(
  'an experiment has a link that repeats it, a CSV, and a replay of any game',
  async () => {
    const page = await open('/odds', STILL);
    await page.getByLabel('Games', { exact: true }).fill('2,000');
    await page.getByLabel('Seed').fill('=é,"x"');
    await button(page, 'Play the games').click();
    await status(page).toBe('Played 2,000 of 2,000 games.');
    await expectAccessible(page);
    const results = await page.locator('#experiment table').textContent();

    const again = await open(await page.getByLabel('Link that repeats').inputValue());
    await status(again).toContain('Played 2,000');
    await textOf(again, '#experiment table').toBe(results);

    const rows = csvParse(await downloaded(page, button(page, 'Download the results as CSV')));
    const wins = rows.filter((row) => row.outcome === 'computer').length;
    expect(results).toContain(`The computer wins${wins.toLocaleString('en')}`);
    const { seed, permalink, user_score, computer_score } = rows[1233];
    expect([rows.length, seed]).toEqual([2000, 'game-1234-=é,"x"']);
    await page.getByLabel('Look at game').fill('1234');
    await link(page, 'Replay game 1,234').click();
    await textOf(page, '.verdict').toContain(`${user_score}–${computer_score}`);
    expect(page.url()).toBe(permalink);
  },
);

browserTest('an experiment shows its progress, and can be cancelled', async () => {
  // Only the worker's first report gets through, so the run is still under way however quick the machine.
  const holdBack = (page) =>
    page.route('**/experiment-worker-*.js', async (route) => {
      const source = await (await server.call(route.request().url())).text();
      const once =
        'const send = self.postMessage; self.postMessage = (it) => { self.postMessage = () => {}; send(it); };';
      await route.fulfill({ contentType: 'text/javascript', body: `{${once}}${source}` });
    });
  const page = await open('/odds?games=100000', { before: holdBack });
  await expect.poll(() => page.getByRole('progressbar').getAttribute('value')).toBe('1000');
  await button(page, 'Cancel').click();
  await status(page).toBe('Played 1,000 of 100,000 games.');
  await expect.poll(() => page.workers().length).toBe(0);
});

browserTest('an experiment out of range is refused by name', async () => {
  await textOf(await open('/odds?games=100001'), '[role=alert]').toContain(
    '"100001" is not a whole number from 10 to 100000',
  );
});
