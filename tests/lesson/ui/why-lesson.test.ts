import { expect } from 'vitest';
import {
  browserTest,
  button,
  expectAccessible,
  link,
  slowBrowserTest,
  textOf,
  useSite,
} from '../../support/browser.ts';
import { PROJECTOR, pressAfresh, spills } from '../../support/class-pages.ts';

const { open } = useSite();

// The figures are the published ones for Penney's game, and for its form with cards.
const ANSWERS = [
  /3 to 1 for TH.*HH, 1 time in 4: HH wins.*3 in 4: TH wins/,
  /2 to 1 for HHT.*H, 1 time in 2.*TH, 1 in 4.*TT, 1 in 4/,
  /HTH takes 10 tosses on average, and HHT takes 8/,
  /steals your first two.*it begins HH, and you end TH/,
  /5 − 1 = 4 for HHT.*4 − 2 = 2 for HTH/,
  /THH beats HHT/,
  /With 52 cards it wins 80.1%/,
];

slowBrowserTest(
  'each question comes before its answer, and every slide fits a projector',
  async () => {
    const page = await open('/class/why', PROJECTOR);
    await page.locator('[data-hydrated]').waitFor();
    for (const answer of ANSWERS) {
      for (const isShown of [false, true]) {
        expect(answer.test(await page.locator('main').textContent())).toBe(isShown);
        expect(await spills(page)).toEqual([]);
        await expectAccessible(page);
        await pressAfresh(page, isShown ? 'PageDown' : 'ArrowDown');
      }
    }
    await textOf(page, '.board-foot').toContain('Slide 14 of 14');
  },
);

browserTest(
  'a double click moves one slide, coins can be tossed, and a reload keeps the place',
  async () => {
    const page = await open('/class/why#nonsense', PROJECTOR);
    await page.locator('[data-hydrated]').waitFor();
    // A busy machine must not stretch the double click into two.
    await page.evaluate(() => {
      performance.now = () => 1000;
    });
    await button(page, /^Next/).dblclick({ delay: 50 });
    await link(page, 'Toss 1,000').click();
    await textOf(page, '.latest').toContain('Toss 1,000');
    await page.reload();
    await textOf(page, '.board-foot').toContain('Slide 2 of 14');
  },
);

browserTest.each([
  [
    'why/easier',
    [
      /HTT wins 2, and HHT wins 5/,
      /1\/8/,
      /^HHT\./,
      /about 20.*about 40/,
      /HTT beats TTT, TTH beats THT and HHT beats HTH/,
      /1\/8/,
      /HTT → HHT → THH → TTH → HTT/,
    ],
  ],
  [
    'why/harder',
    [
      /3 to 1 for THH/,
      /^14, 10 and 8/,
      /p = 1\/3 and q = 2\/3/,
      /^20\/27/,
      /20 and 18.*9 to 5 for THTH/,
      /^HTT → HHT → THH → TTH → HTT/,
      /= 4\/9.*about 70\.7%/,
    ],
  ],
  [
    'worksheet',
    [
      /You: 1. Computer: 9/,
      /26\/52 × 26\/51 × 25\/50, or about 12.7%/,
      /^You/,
      /About 16/,
      /^RBB/,
      /^No/,
    ],
  ],
])('the key to %s has the known answers', async (path, answers) => {
  const page = await open(`/class/${path}`);
  const key = await page.locator('.key .questions > li').allTextContents();
  expect(key).toEqual(answers.map((it) => expect.stringMatching(it)));
});
