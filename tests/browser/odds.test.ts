import { csvParse } from 'd3-dsv';
import { expect } from 'vitest';
import {
  browserTest,
  button,
  downloaded,
  expectAccessible,
  expectInView,
  follow,
  link,
  PHONE,
  radio,
  STILL,
  slowBrowserTest,
  textOf,
  useSite,
} from '../support/browser.ts';
import { sample } from '../support/suite.ts';

const { open, server } = useSite();
const status = (page) => textOf(page, '#experiment p[role=status]');

browserTest('without JavaScript every table has a page, and a square deals that game', async () => {
  const page = await open('/odds', { javaScriptEnabled: false });
  const best = await page.locator('td.best').allTextContents();
  expect(best).toEqual(['99.5', '93.5', '80.1', '88.3', '88.3', '80.1', '93.5', '99.5']);
  await follow(link(page, '3 by cards'));
  await follow(link(page, /RRB beats BRB.*Best reply/));
  await page.waitForURL(/\/g\/1\/BRB-RRB\/cards\//);
});

slowBrowserTest('the switches change the table and its CSV, and arrow keys walk it', async () => {
  const page = await open('/odds');
  await radio(page, '4').check();
  await radio(page, 'Cards').first().check();
  await textOf(page, '.heat.length-4 figcaption').toContain('by cards');
  expect(await page.locator('.heat td button').count()).toBe(16 * 15);
  await expectAccessible(page);
  const rows = csvParse(await downloaded(page, link(page, 'This table as CSV')));
  expect(rows.find((row) => row.user === 'RBRB' && row.computer === 'RRBR').computer_wins).toBe(
    '401354020549372',
  );

  await page.locator('.heat button').first().focus();
  await page.keyboard.press('ArrowDown');
  expect(await page.locator(':focus').getAttribute('title')).toContain('BBBR beats BBRB');
  await radio(page, '5').check();
  await expect.poll(() => page.locator('td.best').count()).toBe(32);
});

slowBrowserTest(
  'an experiment has a link that repeats it, a CSV, and a replay of any game',
  async () => {
    const page = await open('/odds', STILL);
    await page.getByLabel('Games', { exact: true }).fill('2,000');
    await page.getByLabel('Seed').fill('=é,"x"');
    await button(page, 'Play the games').click();
    await status(page).toBe('Played 2,000 of 2,000 games.');
    await expectInView(page.locator('.plot'));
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
    await follow(link(page, 'Replay game 1,234'));
    await textOf(page, '.verdict').toContain(
      `${Math.max(user_score, computer_score)}–${Math.min(user_score, computer_score)}`,
    );
    expect(page.url()).toBe(permalink);
  },
);

slowBrowserTest('an experiment shows its progress, and can be cancelled', async () => {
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
  for (const address of [page.url(), await page.getByLabel('Link that repeats').inputValue()]) {
    expect(Object.fromEntries(new URL(address).searchParams)).toMatchObject({
      games: '1000',
      computer: 'best',
    });
  }
});

browserTest('an experiment out of range is refused by name', async () => {
  await textOf(await open('/odds?games=100001'), '[role=alert]').toContain(
    '"100001" is not a whole number from 10 to 100000',
  );
});

browserTest('a tap chooses a square, shows its margins, and is kept in the address', async () => {
  const page = await open('/odds', { ...PHONE, ...STILL });
  await radio(page, '4').check();
  await button(page, /RRBR beats RBRB/).tap();
  await page.reload();
  await textOf(page, '.readout p').toMatch(/^RRBR beats RBRB in 75.4% of games, draws 14.3%/);
  await page.locator('.length-4 [aria-pressed=true]').waitFor();
  const { margins, total } = await (await server.call('/api/odds?user=RBRB&computer=RRBR')).json();
  const { count } = margins.find(({ lead }) => lead === -2);
  expect(await page.locator('.margins title').allTextContents()).toContain(
    `−2: ${((100 * count) / total).toFixed(2)}%`,
  );
  await follow(link(page, 'Deal it'));
  await page.waitForURL(/\/g\/1\/RBRB-RRBR\/tricks\//);
});

browserTest('a table says when it is loading, and equal figures have equal shades', async () => {
  const page = await open('/odds');
  const { promise, resolve } = Promise.withResolvers();
  await page.route('**/tables/*', (route) => promise.then(() => route.continue()));
  await radio(page, '5').check();
  await page.getByText('Loading the table').waitFor();
  resolve();
  await page.locator('.length-5').waitFor();
  const squares = await page
    .locator('td[class^=shade]')
    .evaluateAll((all) => all.map((it) => [it.textContent, it.classList[0]]));
  expect(new Set(squares.map(String)).size).toBe(new Set(squares.map(([figure]) => figure)).size);
});

const sizeOf = (locator) =>
  locator.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));

browserTest.each(
  sample([
    [5, 20],
    [4, 28],
    [3, 40],
  ]),
)('length %i reads on a projector at %i px, on a phone, and on A4', async (length, pixels) => {
  const wall = await open(`/odds?length=${length}`, { viewport: { width: 1920, height: 1080 } });
  const last = (page) => page.locator(`.length-${length} tbody tr:last-child button`).last();
  expect(await sizeOf(last(wall))).toBeGreaterThanOrEqual(pixels);
  await wall.locator('.scroller').evaluate((it) => it.scrollIntoView());
  await expectInView(wall.locator('.heat table'));

  const phone = await open(`/odds?length=${length}`, {
    ...PHONE,
    viewport: { width: 360, height: 640 },
  });
  expect(await sizeOf(last(phone))).toBeGreaterThanOrEqual(length === 3 ? 12.8 : 14);
  await phone.locator('.scroller').evaluate((it) => [it.scrollIntoView(), it.scrollTo(9999, 9999)]);
  for (const part of [
    'thead th:last-child',
    'tbody tr:last-child th',
    'tbody tr:last-child .answer',
  ]) {
    await expectInView(phone.locator(`.heat ${part}`));
  }

  // A4 less its margins, upright, which is the worst case.
  await wall.emulateMedia({ media: 'print' });
  await wall.setViewportSize({ width: 718, height: 1046 });
  await wall.locator('.scroller').evaluate((it) => it.scrollIntoView());
  await expectInView(wall.locator('.heat table'));
});

browserTest(
  'a failed worker hides no input error, and a cancelled start shows no figures',
  async () => {
    const page = await open('/odds', { failedRequests: true });
    await page.route('**/experiment-worker-*', (route) => route.abort());
    await button(page, 'Play the games').click();
    await textOf(page, '[role=alert]').toContain('could not start');
    await page.getByLabel('Games', { exact: true }).fill('3');
    await button(page, 'Play the games').click();
    await textOf(page, '[role=alert]').toContain('"3" is not a whole number');

    await page.route('**/experiment-worker-*', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '' }),
    );
    await page.getByLabel('Games', { exact: true }).fill('30');
    await button(page, 'Play the games').click();
    await button(page, 'Cancel').click();
    await page.locator('#experiment table').waitFor({ state: 'detached' });
  },
);

slowBrowserTest('a new run does not drop a download, whose lines end in CRLF', async () => {
  const page = await open('/odds?games=20000');
  await status(page).toContain('Played 20,000');
  const both = {
    click: async () => {
      await button(page, 'Download the results as CSV').click();
      await button(page, 'Play the games').click();
    },
  };
  expect((await downloaded(page, both)).split('\r\n')).toHaveLength(20_002);
});

browserTest('a seed that is not UTF-8 is refused', async () => {
  await textOf(await open('/odds?games=10&seed=caf%E9'), '[role=alert]').toContain('UTF-8');
});
