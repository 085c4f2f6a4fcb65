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
} from '../../support/browser.ts';
import { sample } from '../../support/suite.ts';

const { open, server } = useSite();
const status = (page) => textOf(page, '#experiment p[role=status]');

browserTest('without JavaScript every table has a page, and a square deals that game', async () => {
  const page = await open('/odds', { javaScriptEnabled: false });
  const best = await page.locator('td.best span').allTextContents();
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
  expect(rows.find((row) => row.user === 'RBRB' && row.computer === 'RRBR')).toMatchObject({
    computer_wins: '401354020549372',
    source: 'pack',
    size: '52',
  });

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
    await expectInView(page.locator('#experiment .plot'));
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

slowBrowserTest(
  'a table says when it is loading, shows draws, and tints an even match as neither side’s',
  async () => {
    const page = await open('/odds');
    const { promise, resolve } = Promise.withResolvers();
    await page.route('**/tables/*', (route) => promise.then(() => route.continue()));
    await radio(page, '5').check();
    await page.getByText('Loading the table').waitFor();
    resolve();
    const shadeOf = (words) => page.locator(`td:has([title^="${words}"])`).getAttribute('class');
    expect([await shadeOf('RRRRR beats BBBBB'), await shadeOf('BBBBB beats RRRRR')]).toEqual([
      'shade-4',
      'shade-4',
    ]);
    const { probability } = await (await server.call('/api/odds?user=BBBBB&computer=RRRRR')).json();
    expect(await page.locator('[title^="RRRRR beats BBBBB"] rect').getAttribute('width')).toBe(
      `${Math.round(100 * probability.draw)}%`,
    );
  },
);

const sizeOf = (locator) =>
  locator.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));

browserTest.each(
  sample([
    [5, 20],
    [4, 28],
    [3, 40],
  ]),
)('length %i reads on a projector at %i px, on a phone, and on A4', async (length, pixels) => {
  const wall = await open(`/odds?length=${length}`, {
    ...STILL,
    viewport: { width: 1920, height: 1080 },
  });
  const last = (page) => page.locator(`.length-${length} tbody tr:last-child button`).last();
  expect(await sizeOf(last(wall))).toBeGreaterThanOrEqual(pixels);
  await wall.locator('.scroller').evaluate((it) => it.scrollIntoView());
  await expectInView(wall.locator('.heat table'));

  const phone = await open(`/odds?length=${length}`, {
    ...PHONE,
    ...STILL,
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

async function setSize(page, size) {
  await page.getByRole('spinbutton', { name: 'Size' }).fill(size);
  await page.keyboard.press('Enter');
}

slowBrowserTest(
  'an experiment takes tosses, and its reload leaves the table’s pick alone',
  async () => {
    const page = await open('/odds', STILL);
    await page.locator('#experiment [data-hydrated]').waitFor();
    await page.locator('#field-user').fill('HHH');
    await page.locator('#field-games').fill('100');
    await button(page, 'Play the games').click();
    await textOf(page, '#experiment figcaption').toContain('RRR against BRR');
    await page.reload();
    await textOf(page, '#experiment figcaption').toContain('RRR against BRR');
    await textOf(page, '.readout p').toMatch(/^RRB beats RBR/);
  },
);

slowBrowserTest.each([
  [360, 640],
  [1366, 625],
])('at %i by %i, half the table is on the first screen', async (width, height) => {
  const page = await open('/odds', { ...STILL, viewport: { width, height } });
  const row = await page.locator('.heat tbody tr').nth(3).boundingBox();
  expect(row.y + row.height).toBeLessThanOrEqual((await page.locator('.readout').boundingBox()).y);
});

slowBrowserTest(
  'coins and other sizes are counted off the page’s thread, and kept in the address',
  async () => {
    const page = await open('/odds', STILL);
    await expect
      .poll(() => page.locator('.sizes tbody tr:nth-child(5) > *').allTextContents())
      .toEqual(['104', '91.08%', '85.5', '90.43%', '84.4']);
    await setSize(page, '104');
    await textOf(page, '#sizes .plot').toContain('Edge at 104: 85.5 (pack), 84.4 (coins)');
    await setSize(page, '51');
    await textOf(page, '[role=alert]').toContain('cannot have 51 cards');
    await setSize(page, '6');
    await textOf(page, '.readout p').toMatch(/^BBR beats RBR/);
    await radio(page, 'Coins').check();
    await setSize(page, '207');
    await page.reload();
    await textOf(page, '.readout p').toMatch(/^HHT beats HTH in 97.4%/);
    const rows = csvParse(
      await downloaded(
        page,
        page.locator('.downloads', { hasText: 'this table' }).getByText('CSV'),
      ),
    );
    expect([rows.length, rows[0]]).toMatchObject([
      56,
      { user: 'TTT', computer: 'TTH', source: 'coins', size: '207' },
    ]);
    await radio(page, 'A pack').check();
    await textOf(page, '.readout p').toMatch(/^RRB beats RBR in 97.8%/);
  },
);

slowBrowserTest(
  'the page answers while the largest table is counted, and drops it for another',
  async () => {
    const page = await open('/odds?length=5&scoring=cards&size=208', STILL);
    await page.getByText(/Counted \d of 32 rows/).waitFor();
    await radio(page, '3').check();
    await expect.poll(() => page.locator('.length-3 td.best').count()).toBe(8);
    await expect.poll(() => page.workers().length).toBe(0);
  },
);

browserTest('a link with a size that cannot be had says so', async () => {
  await textOf(await open('/odds?size=51'), '[role=alert]').toContain('cannot have 51 cards');
});

slowBrowserTest(
  'the best reply follows the scoring, and a reply that was chosen stays',
  async () => {
    const page = await open('/odds?user=BRB&computer=BBR', STILL);
    await textOf(page, '.readout p').toMatch(/^BBR beats BRB/);
    await radio(page, 'Cards').first().check();
    await textOf(page, '.readout p').toMatch(/^RRB beats BRB/);
    await button(page, /RRR beats BRB/).click();
    await radio(page, 'Tricks').first().check();
    await textOf(page, '.readout p').toMatch(/^RRR beats BRB/);
  },
);

slowBrowserTest.each(['4', '5'])(
  'at length %s the chosen square is on a phone’s screen, and looks like no other',
  async (length) => {
    const page = await open('/odds', { ...PHONE, ...STILL, viewport: { width: 360, height: 640 } });
    await radio(page, length).check();
    const chosen = page.locator(`.length-${length} [aria-pressed=true]`);
    await expectInView(chosen);
    const isOnTop = (it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    expect(await chosen.evaluate(isOnTop)).toBe(true);
    const styleOf = (locator, name) =>
      locator.evaluate((it, name) => getComputedStyle(it)[name], name);
    expect(await styleOf(page.locator('td.best').first(), 'boxShadow')).toBe(
      await styleOf(page.locator('.legend .best'), 'boxShadow'),
    );
    const other = page.locator('.heat [aria-pressed=false]').first();
    await other.hover();
    expect([await styleOf(chosen, 'outlineStyle'), await styleOf(other, 'outlineStyle')]).toEqual([
      'solid',
      'none',
    ]);
  },
);

slowBrowserTest('Back finds an experiment’s results, and does not play it again', async () => {
  const page = await open('/odds', STILL);
  await button(page, 'Play the games').click();
  await status(page).toBe('Played 10,000 of 10,000 games.');
  const results = await page.locator('#experiment table').textContent();
  await follow(link(page, 'Replay game 1'));
  await page.route('**/experiment-worker-*', (route) => route.abort());
  await page.goBack();
  await textOf(page, '#experiment table').toBe(results);
});

slowBrowserTest(
  'a table that failed to load is asked for again when it is chosen again',
  async () => {
    const page = await open('/odds', { ...STILL, failedRequests: true });
    await page.route('**/tables/*', (route) => route.abort(), { times: 1 });
    await radio(page, '4').check();
    await textOf(page, '[role=alert]').toContain('cannot be reached');
    await radio(page, '3').check();
    await radio(page, '4').check();
    await expect.poll(() => page.locator('.length-4 td.best').count()).toBe(16);
    expect(await page.getByRole('alert').count()).toBe(0);
  },
);

slowBrowserTest('a link that names only the reply gets a pick to go with it', async () => {
  await textOf(await open('/odds?computer=RBR', STILL), '.readout p').toMatch(/^RBR beats RRR/);
});
