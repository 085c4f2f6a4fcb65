import { describe, expect } from 'vitest';
import {
  browserTest,
  button,
  expectAccessible,
  follow,
  link,
  PHONE,
  STILL,
  slowBrowserTest,
  textOf,
  useSite,
} from '../../support/browser.ts';
import { unfold } from '../../support/deal-form.ts';
import { sample } from '../../support/suite.ts';

const { open } = useSite();
const coin = (page, side, place) => page.locator(`.pick-bar .${side} .flip`).nth(place);

browserTest.each(sample([true, false]))(
  'with JavaScript %s: flip a pick, toss from a seed, and find it all again at the link',
  async (javaScriptEnabled) => {
    const options = { javaScriptEnabled, ...STILL };
    const page = await open('/why', options);
    await textOf(page, '#race h2').toBe('The race is 2 to 1 for RRB');
    await textOf(page, '.sums').toMatch(/5 − 1 = 4 for RRB.*4 − 2 = 2 for RBR/);
    await textOf(page, 'section:has(#step-5)').toMatch(/RRB wins 79.6%.*52 cards, RRB wins 80.1%/);

    await follow(link(page, 'Heads, tails'));
    await follow(coin(page, 'user', 1));
    await textOf(page, '#race h2').toBe('The race is 7 to 1 for THH');
    await page.getByLabel('Seed of the tosses').fill('9B & é');
    await follow(button(page, 'Use it'));
    await follow(link(page, 'Toss 1,000'));
    await follow(link(page, 'Toss one'));
    await textOf(page, '.latest').toContain('Toss 1,001');
    await page.waitForURL(/user=HHH&seed=9B\+%26\+%C3%A9&tosses=1001/);
    const again = await open(page.url(), options);
    expect(await again.locator('.lab').textContent()).toBe(
      await page.locator('.lab').textContent(),
    );
  },
);

slowBrowserTest('the diagram’s table says what the diagram does', async () => {
  const page = await open('/why', { ...STILL, ...PHONE });
  await unfold(page, 'The diagram as a table');
  const rows = await page
    .locator('#race .fold tbody tr')
    .evaluateAll((all) => all.map((row) => [...row.cells].map((it) => it.textContent)));
  expect(rows).toEqual([
    ['Start', 'R', 'Start', '1/3', '6'],
    ['R', 'RR', 'RB', '1/3', '4'],
    ['RB', 'You win', 'Start', '2/3', '4'],
    ['RR', 'RR', 'Reply wins', '0', '2'],
  ]);
  expect(await page.locator('.state:not(.end)').allTextContents()).toEqual(
    rows.map(([name, , , chance, tosses]) => `${name}You ${chance}${tosses} to go`),
  );
  await expectAccessible(page);
});

slowBrowserTest(
  'tosses go through one at a time, a thousand in a stream, and Clear stops them',
  async () => {
    const page = await open('/why', { before: (it) => it.clock.install() });
    await page.locator('[data-hydrated]').waitFor();
    await page.clock.pauseAt(Date.now() + 60_000);
    await link(page, /^Toss 10$/).click();
    await textOf(page, '.latest span').toBe('Toss 1');
    await page.clock.runFor(450);
    await textOf(page, '.latest span').toBe('Toss 2');
    expect(await page.locator('.flow').count()).toBe(1);
    await link(page, 'Toss 1,000').click();
    await expect.poll(() => page.locator('.flow.rush').count()).toBe(8);
    await link(page, 'Clear').click();
    await page.clock.runFor(1000);
    await textOf(page, '.latest').toBe('No tosses yet.');
  },
);

slowBrowserTest('a flip that would make the picks equal swaps them', async () => {
  const page = await open('/why?user=RBR&computer=RBB', STILL);
  await follow(coin(page, 'computer', 2));
  await page.waitForURL(/user=RBB&computer=RBR/);
  await textOf(page, '#race h2').toBe('The race is even');
});

const PROJECTOR = { viewport: { width: 1366, height: 625 } };

describe.each(
  sample([
    ['phone', PHONE, 11.5],
    ['projector', PROJECTOR, 13],
  ]),
)('on a %s', (_, screen, smallest) => {
  browserTest.each(
    sample([
      'user=HTHHTH&computer=THTHHT&heads=0.6',
      'user=TTTTTT&computer=TTTTTH&heads=0.99',
      'user=HHHHHH&computer=THTHTH',
      'user=H&computer=TTTTTT&heads=0.01',
      'user=RRRRR&computer=BRBRB',
    ]),
  )('the figures of %s are large enough, and stay inside their boxes', async (query) => {
    const page = await open(`/why?${query}&tosses=10000`, { ...STILL, ...screen });
    const diagram = page.locator('.race:visible');
    const spills = await diagram
      .locator('.state')
      .evaluateAll((states) =>
        states.flatMap((state) =>
          state.getBBox().width > state.querySelector('.box').getBBox().width
            ? [state.textContent]
            : [],
        ),
      );
    expect(spills).toEqual([]);
    const { size, height } = await diagram.evaluate((svg) => ({
      size: Number.parseFloat(getComputedStyle(svg).fontSize) * svg.getScreenCTM().a,
      height: svg.getBoundingClientRect().height,
    }));
    expect(size).toBeGreaterThan(smallest);
    expect(height + (await page.locator('.pick-bar').boundingBox()).height).toBeLessThan(
      screen.viewport.height,
    );
    await unfold(page, 'The diagram as a table');
    await expectAccessible(page);
  });
});

browserTest.each(sample([true, false]))(
  'with JavaScript %s: the menu opens HH against TH, to predict, toss, see why and bend the coin',
  async (javaScriptEnabled) => {
    const page = await open('/privacy', { javaScriptEnabled, ...STILL });
    await link(page, /^Why$/).click();
    await textOf(page, '#race h2').toContain('Predict');
    await follow(link(page, /^It’s even$/));
    await follow(link(page, 'Toss 1,000'));
    await textOf(page, '.scoreboard').toMatch(/HH wins2\d\.\d%\?TH wins7\d\.\d%\?/);
    expect(await page.locator('main').textContent()).not.toMatch(/1\/4|3 to 1|to go/);
    await follow(link(page, 'See the answer'));
    await textOf(page, '#race').toMatch(
      /3 to 1 for THThat is not what you predicted.*HH wins only if/,
    );

    await page.getByLabel('Chance of heads').fill('75 %');
    await follow(button(page, 'Bend it'));
    await textOf(page, '#race').toMatch(/9 to 7 for HHYour chance/);
    await textOf(page, '#coin').toContain('At about 70.7% the race is even');
    await follow(link(page, 'THTH against HTHH'));
    await textOf(page, '#race h2').toBe('The race is 9 to 5 for THTH');
  },
);

browserTest.each(sample([true, false]))(
  'with JavaScript %s: an edit may pass through two runs that are no race',
  async (javaScriptEnabled) => {
    const page = await open('/why?user=HH&computer=TH', {
      javaScriptEnabled,
      failedRequests: true,
      ...STILL,
    });
    await follow(link(page, 'Add a toss').last());
    await textOf(page, '#race h2').toBe('The race is 5 to 3 for HH');
    await follow(coin(page, 'computer', 2));
    await textOf(page, '#race').toContain('THH contains HH');
    await follow(coin(page, 'computer', 1));
    await textOf(page, '#race h2').toBe('The race is even');
  },
);

browserTest('the slider follows a finger with no request, and keeps the reply', async () => {
  const page = await open('/why?user=HH', { ...STILL, ...PHONE });
  await page.locator('[data-hydrated]').waitFor();
  await page.waitForLoadState('networkidle');
  const requests = [];
  // A browser may ask for the icon again whenever the address is rewritten.
  page.on(
    'request',
    (request) => request.url().endsWith('favicon.svg') || requests.push(request.url()),
  );
  const { x, y, width, height } = await page.getByRole('slider').boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, share) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: share ? [{ x: x + share * width, y: y + height / 2 }] : [],
    });
  await touch('touchStart', 0.5);
  for (const share of [0.55, 0.6, 0.65]) await touch('touchMove', share);
  await textOf(page, '.coin-slider b').toMatch(/^6\d%$/);
  await textOf(page, '#race h2').toMatch(/for TH$/);
  await touch('touchMove', 1);
  await textOf(page, '.coin-chart').toMatch(/HH 98\.0%TH 2\.0%/);
  await touch('touchEnd');
  await page.waitForURL(/user=HH&computer=TH&heads=0\.99$/);
  expect(requests).toEqual([]);
});

browserTest('a bad chance is refused beside its box, until the slider is moved', async () => {
  const page = await open('/why?user=HH', STILL);
  await page.locator('[data-hydrated]').waitFor();
  await page.getByLabel('Chance of heads').fill('60');
  await button(page, 'Bend it').click();
  await textOf(page, '#coin .problem').toContain('For a percentage, write 60%.');
  await page.getByRole('slider').fill('30');
  await expect.poll(() => page.getByLabel('Chance of heads').inputValue()).toBe('0.3');
  expect(await page.locator('.problem').count()).toBe(0);
});

browserTest('Use best hands the focus to the reply', async () => {
  const page = await open('/why?user=RBR&computer=BBB', STILL);
  await page.locator('[data-hydrated]').waitFor();
  await link(page, 'Use best').press('Enter');
  await textOf(page, '#race h2').toBe('The race is 2 to 1 for RRB');
  await textOf(page, '.computer .flip:focus').toBe('R');
});
