import { expect } from 'vitest';
import { json, posting } from '../../support/api.ts';
import {
  browserTest,
  button,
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
import { deal, more, packBox, pick, seedBox, unfold } from '../../support/deal-form.ts';
import { fixture } from '../../support/fixtures.ts';
import { sample } from '../../support/suite.ts';

const { open, server } = useSite();
const [hello] = fixture('permalinks.json');
const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };
const LAPTOP = { viewport: { width: 1366, height: 625 } };
const permalinkOf = async (fields) =>
  (await json(server.call('/api/play', posting(fields)))).permalink;

browserTest.each(sample([SMALL, LAPTOP]))(
  'a shared link shows the rule, the cards and one invitation on its first screen, case %#',
  async (screen) => {
    const page = await open(hello.path, { ...screen, ...STILL });
    await textOf(page, 'h1').toBe('A replay of the colour game');
    for (const part of ['.rule', '.stage', '.game-links', '.primary'])
      await expectInView(page.locator(part));
    expect(await page.locator('main').innerText()).not.toMatch(/hello|\bYour?\b|Play again/);
    const menu = await page.locator('.masthead nav a:visible').allTextContents();
    expect(menu).toEqual(['Colours', 'Cheat', 'Why', 'Odds', 'Class']);
    await follow(link(page, 'Play it yourself'));
    expect(page.url()).toBe(`${server.origin}/`);
  },
);

browserTest.each(
  sample(
    [SMALL, LAPTOP].flatMap((screen) =>
      [true, false].map((javaScriptEnabled) => ({ ...screen, javaScriptEnabled })),
    ),
    2,
  ),
)(
  'a result, its link, JSON and transcript share a screen, with two next steps, case %#',
  async (screen) => {
    const page = await open('/?seed=hello', { ...screen, ...STILL });
    await textOf(page, 'header:has(h1)').toMatch(/Penney’s game.*whoever picks second/);
    await expectInView(button(page, 'Deal'));
    await deal(page);
    const copy = screen.javaScriptEnabled
      ? button(page, 'Copy link')
      : page.getByLabel('Copy link');
    for (const part of [
      page.locator('.verdict'),
      copy,
      link(page, 'JSON'),
      link(page, 'Transcript'),
    ]) {
      const { y, height } = await part.boundingBox();
      expect(y).toBeGreaterThan(0);
      expect(y + height).toBeLessThan(screen.viewport.height);
    }
    expect(await page.getByLabel('Link to this game').inputValue()).toBe(
      server.origin + hello.path,
    );
    expect(await page.locator('.replay a:visible').allTextContents()).toEqual([
      'JSON',
      'Transcript',
      'Try RBR against its best reply',
      'Play again',
    ]);
  },
);

browserTest.each(sample([true, false]))(
  'with JavaScript %s the rules follow the form',
  async (javaScriptEnabled) => {
    const page = await open('/?length=4&scoring=cards', { javaScriptEnabled });
    await textOf(page, '.rules').toMatch(/^You pick four.*last four.*more cards wins\.$/);
    if (!javaScriptEnabled) return;
    await more(page);
    for (const choice of ['5', 'Tricks']) await radio(page, choice).check();
    await textOf(page, '.rules').toMatch(/^You pick five.*last five.*more tricks wins\.$/);
  },
);

browserTest(
  'a game against a random pick leads to the best reply, and that to another go',
  async () => {
    const page = await open('/?seed=hello', STILL);
    await deal(page);
    await textOf(page, '.primary:visible').toBe('Try RBR against its best reply');
    await follow(page.locator('.replay .primary'));
    await page.waitForURL(/RBR-RRB/);
    await textOf(page, '.source').toBe('The computer played the best reply.');
    await textOf(page, '.primary').toBe('Play again');
  },
);

slowBrowserTest('from an even game, the lab opens on the reply that makes it unfair', async () => {
  const page = await open(hello.path, STILL);
  await follow(link(page, 'Why is it unfair?'));
  await textOf(page, '#race h2').toBe('The race is 2 to 1 for RRB');
});

slowBrowserTest('Back to a refusal that has no form of its own shows it again', async () => {
  const page = await open('/check', { javaScriptEnabled: false, failedRequests: true });
  await page.locator('textarea').fill('Segmentation fault');
  await follow(page.locator('button.primary'));
  await follow(link(page, 'Deal a new game'));
  await page.goBack();
  await textOf(page, 'h1').toBe('That did not work');
});

slowBrowserTest('one fold shares the game, the challenge or a frame', async () => {
  const page = await open(hello.path, STILL);
  await unfold(page, 'Share');
  const offered = () => page.locator('#share [readonly]:visible').inputValue();
  expect(await offered()).toContain('/try/1/');
  await radio(page, 'This page').check();
  expect(await offered()).toBe(page.url());
  await radio(page, 'Embed').check();
  expect(await offered()).toBe((await json(server.call(`/api/oembed?url=${page.url()}`))).html);
  await expectAccessible(page);
});

browserTest(
  'a page that cannot know how the computer picked neither says nor acts on it',
  async () => {
    const games = [{ deck: hello.game.deck }, { computer: 'RRB' }, { seed: 'hello' }];
    for (const fields of games) {
      const html = await (
        await server.call(await permalinkOf({ user: 'RBR', ...fields }), {
          headers: { accept: 'text/html' },
        })
      ).text();
      expect(html).toContain('<a class="button primary" href="/"');
      expect(html).not.toMatch(/picked at random|played the best|was set/);
    }
  },
);

slowBrowserTest(
  'how the computer picked outlasts a link within the page and a reload',
  async () => {
    const page = await open('/?computer=RRB', STILL);
    await deal(page);
    await link(page, 'Skip to the content').press('Enter');
    await page.waitForURL(/#main$/);
    await page.reload();
    await textOf(page, '.source').toBe('The computer’s sequence was set.');
  },
);

slowBrowserTest(
  'after Play again, a longer pick takes the computer’s sequence with it',
  async () => {
    const page = await open('/?computer=RRB', STILL);
    await deal(page);
    await follow(link(page, 'Play again'));
    await more(page);
    await radio(page, '4').check();
    await deal(page);
    expect(page.url()).toContain('/RBRB-RRBB/');
  },
);

slowBrowserTest('Play again drops the seed of one game among many', async () => {
  const page = await open('/?seed=game-7-class', STILL);
  await deal(page);
  await follow(link(page, 'Play again'));
  expect(await seedBox(page).inputValue()).toBe('');
});

slowBrowserTest('a swipe up the page seeks nothing, and a swipe along the chart does', async () => {
  const page = await open(`${hello.path}#card=5`, SMALL);
  await page.locator('[data-hydrated]').waitFor();
  const touch = await page.context().newCDPSession(page);
  async function swipe(part, across, down) {
    await page.evaluate(() => scrollTo(0, 0));
    await page.locator(part).click({ trial: true });
    const { x, y, width, height } = await page.locator(part).boundingBox();
    const at = (step) => [{ x: x + 0.8 * width + step * across, y: y + height / 2 + step * down }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    for (let step = 1; step <= 20; step++)
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(step) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  }
  for (const part of ['.chart', '.scrubber .track']) {
    await swipe(part, 1, -6);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await textOf(page, '.scrubber span').toBe('Card 5 of 52');
  }
  await swipe('.chart', (-0.3 * 328) / 20, 0);
  await textOf(page, '.scrubber span').toBe('Card 26 of 52');
  await page.locator('.scrubber .track').tap({ position: { x: 1, y: 9 } });
  await textOf(page, '.scrubber span').toBe('Card 0 of 52');
});

slowBrowserTest('the longest seed keeps a phone’s page to its width', async () => {
  const page = await open(`/?seed=${'W'.repeat(128)}`, { ...SMALL, ...STILL });
  await expectAccessible(page);
  await deal(page);
  for (const fold of ['More ways', 'Share', 'chances', 'Seed, hash']) await unfold(page, fold);
  await expectAccessible(page);
});

slowBrowserTest('Back to a refused challenge or form shows it again', async () => {
  const options = { ...STILL, failedRequests: true };
  const page = await open(
    await (await open(hello.path, STILL)).getByLabel('Try my deal').inputValue(),
    options,
  );
  for (const [place, colour] of Object.entries({ First: 'Black', Second: 'Red', Third: 'Black' }))
    await pick(page, place, colour);
  await follow(button(page, 'Deal'));
  await textOf(page, '[role=alert]').toContain('must differ');
  await pick(page, 'Second', 'Black');
  await deal(page);
  await page.goBack();
  await textOf(page, '[role=alert]').toContain('must differ');

  const form = await open('/', { ...options, javaScriptEnabled: false });
  await more(form);
  await packBox(form).fill('QD');
  await follow(button(form, 'Deal'));
  await packBox(form).fill('');
  await deal(form);
  await form.goBack();
  await textOf(form, 'h1').toBe('Not dealt yet');
});

slowBrowserTest('Back through a later form finds the first as it was left', async () => {
  const page = await open('/?computer=RRB', STILL);
  await pick(page, 'First', 'Black');
  await deal(page);
  await follow(link(page, 'Play again'));
  await page.goBack();
  await page.locator('.replay:not(.waiting)').waitFor();
  await page.goBack();
  await expect
    .poll(() =>
      page
        .locator('[name=colour1]:checked')
        .inputValue()
        .catch(() => ''),
    )
    .toBe('black');
});
