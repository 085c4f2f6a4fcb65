import { expect } from 'vitest';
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

slowBrowserTest('the widest figures stay inside their boxes', async () => {
  const page = await open('/why?user=RRRRR&computer=BRBRB&tosses=10000', { ...STILL, ...PHONE });
  const spills = await page
    .locator('.state')
    .evaluateAll((states) =>
      states.flatMap((state) =>
        [...state.querySelectorAll('text')]
          .filter((text) => text.getBBox().width > state.querySelector('.box').getBBox().width - 2)
          .map((it) => it.textContent),
      ),
    );
  expect(spills).toEqual([]);
  await expectAccessible(page);
});

browserTest('Use best hands the focus to the reply', async () => {
  const page = await open('/why?user=RBR&computer=BBB', STILL);
  await page.locator('[data-hydrated]').waitFor();
  await link(page, 'Use best').press('Enter');
  await textOf(page, '#race h2').toBe('The race is 2 to 1 for RRB');
  await textOf(page, '.computer .flip:focus').toBe('R');
});
