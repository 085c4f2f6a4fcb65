import { expect } from 'vitest';
import {
  browserTest,
  button,
  expectAccessible,
  follow,
  link,
  STILL,
  textOf,
  useSite,
} from '../../support/browser.ts';
import { deal, seedBox, unfold } from '../../support/deal-form.ts';
import { fixture } from '../../support/fixtures.ts';

const { open, server } = useSite({ backForwardCache: true });
const [hello] = fixture('permalinks.json');

browserTest(
  'dealing loads no page, Back and Forward work, and the tally counts a game once',
  async () => {
    const page = await open('/?seed=hello', STILL);
    await page.evaluate(() => Object.assign(window, { isSamePage: true }));
    await deal(page);
    expect(page.url()).toBe(server.origin + hello.path);
    await expectAccessible(page);
    await page.goBack();
    await button(page, 'Deal').waitFor();
    expect([await seedBox(page).inputValue(), await page.title()]).toEqual([
      'hello',
      'The colour game: Penney’s game with cards · Same Deal',
    ]);
    await page.goForward();
    await textOf(page, '.verdict').toContain('It’s a draw');
    await page.goBack();
    await deal(page);
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);

    await page.reload();
    await textOf(page, '.tally').toContain('0 won, 1 drawn, 0 lost');
    await page.goBack();
    await button(page, 'Reset').click();
    await textOf(page, '.tally').toContain('0 won, 0 drawn, 0 lost');
  },
);

browserTest(
  'the tally follows Back and other tabs, skips a failed redeal, and can undo a reset',
  async () => {
    const page = await open('/?seed=hello', { ...STILL, failedRequests: true });
    const total = () =>
      expect.poll(async () =>
        (await page.locator('.tally:visible').textContent())
          .match(/\d+/g)
          ?.reduce((a, b) => +a + +b),
      );
    await deal(page);
    await page.evaluate(() =>
      addEventListener('pageshow', ({ persisted }) => Object.assign(window, { persisted })),
    );
    await unfold(page, 'More ways');
    await follow(link(page, 'Redeal'));
    await page.waitForURL(/s-[0-9a-f]{24}\/\w+$/);
    await page.goBack({ waitUntil: 'commit' });
    await expect.poll(() => page.evaluate(() => window.persisted)).toBe(true);
    await expect
      .poll(() =>
        page.evaluate(() =>
          document
            .querySelector('.replay .tally')
            .textContent.match(/\d+/g)
            .reduce((a, b) => +a + +b),
        ),
      )
      .toBe(2);

    await page.goto(hello.path);
    const other = await page.context().newPage();
    await other.goto('/');
    await deal(other);
    await total().toBe(3);
    await other.route('**/api/play*', (route) => route.abort());
    await unfold(other, 'More ways');
    await follow(link(other, 'Redeal'));
    await page.goto(fixture('permalinks.json')[1].path);
    await total().toBe(3);
    await button(page, 'Reset').click();
    await total().toBe(0);
    await button(page, 'Undo').click();
    await total().toBe(3);
  },
);
