import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { drawQrCode } from '../../../src/shared/ui/qr-code.tsx';
import { json, posting } from '../../support/api.ts';
import {
  browserTest,
  button,
  cardsIn,
  expectAccessible,
  expectInView,
  follow,
  link,
  radio,
  STILL,
  slowBrowserTest,
  textOf,
  useSite,
} from '../../support/browser.ts';
import { CLASSROOM } from '../../support/chromium.ts';
import { unfold } from '../../support/deal-form.ts';
import { fixture } from '../../support/fixtures.ts';

const { open, server } = useSite();
const [{ path, game }] = fixture('permalinks.json');
const place = (page) => textOf(page, '.scrubber span');
const stopTime = async (page) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
};

browserTest('it deals card by card, sweeps each trick, and gives the verdict last', async () => {
  const page = await open(path, { before: stopTime });
  await place(page).toBe('Card 0 of 52');
  for (let card = 1; card <= 6; card++) {
    await page.clock.runFor(420);
    await place(page).toBe(`Card ${card} of 52`);
  }
  expect(await cardsIn(page, '.tricks')).toEqual(game.deck.slice(0, 6));
  expect(await page.locator('.pile.to-computer').count()).toBe(1);
  await textOf(page, '.stage [role=status]').toBe(
    'Trick 1: The computer takes 6 cards. Player 0, computer 1.',
  );
  expect(await page.locator('.verdict').count()).toBe(0);
  // Nothing shows how long the next trick will be, nor the chances to come.
  expect(await page.locator('.tricks .slot:visible').count()).toBe(6);
  expect(await page.locator('.chart .user').getAttribute('points')).toMatch(/ 6,100$/);
  expect(await page.locator('.turn, .turning-point:visible').count()).toBe(0);

  await page.getByLabel('Speed').selectOption('4×');
  await page.clock.runFor(350);
  await place(page).toBe('Card 7 of 52');
  await button(page, 'Pause').click();
  await page.clock.runFor(5000);
  await place(page).toBe('Card 7 of 52');
  await button(page, 'Skip to the end').click();
  await textOf(page, '.verdict').toBe('It’s a draw 3–3 in tricks');
  expect((await cardsIn(page, '.stage')).at(-1)).toBe(game.deck[51]);
});

slowBrowserTest('a fragment, the keys and the scrubber each find a card', async () => {
  const page = await open(`${path}#card=15`);
  await place(page).toBe('Card 15 of 52');
  const lit = (side) => page.locator(`.seat.${side} .chip:not(.dim)`).count();
  expect([await lit('user'), await lit('computer')]).toEqual([2, 1]);
  await expectAccessible(page);
  for (const [key, card] of [
    ['ArrowRight', 16],
    ['ArrowLeft', 15],
    ['End', 15],
  ]) {
    await page.keyboard.press(key);
    await place(page).toBe(`Card ${card} of 52`);
  }
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.getByRole('slider').fill('28');
  await textOf(page, '.seat.computer .points').toBe('2 tricks');
  await page.waitForURL(/#card=28$/);
  expect(await page.getByLabel('Link to this game').inputValue()).toBe(page.url());
});

browserTest.each([STILL, { javaScriptEnabled: false }])(
  'with %j the whole game is simply there',
  async (options) => {
    const page = await open(path, options);
    expect(await cardsIn(page, '.tricks')).toEqual(game.deck);
    expect(await page.locator('.tricks .marked').count()).toBe(18);
    expect(await page.locator('.middle').evaluate((it) => getComputedStyle(it).opacity)).toBe('1');
    await textOf(page, '.verdict').toContain('It’s a draw');
  },
);

browserTest('it prints whole on one page, even in mid-deal with sixteen tricks', async () => {
  const longest = fixture('permalinks.json').find((row) => row.game.tricks.length === 16);
  const page = await open(`${longest.path}#card=3`);
  await page.emulateMedia({ media: 'print' });
  expect(await cardsIn(page, '.tricks')).toHaveLength(52);
  const margin = { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' };
  for (const format of ['A4', 'Letter']) {
    expect(String(await page.pdf({ format, margin })).match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

browserTest('it gives the chances, and links each other pick on this deck', async () => {
  const page = await open(path, STILL);
  await unfold(page, 'What were the chances?');
  await textOf(page, '.figures').toBe('The player wins40.6%It’s a draw18.7%The computer wins40.6%');
  await follow(link(page, 'black black red Win 8–1'));
  await textOf(page, '.verdict').toBe('The player wins 8–1 in tricks');
  expect(await cardsIn(page, '.tricks')).toEqual(game.deck);
});

browserTest('the deal check catches a page whose cards were changed', async () => {
  const swapCards = (page) =>
    page.route(`**${path}`, async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replaceAll('QD&quot;,&quot;JH', 'JH&quot;,&quot;QD');
      await route.fulfill({ response, body });
    });
  const page = await open(path, { ...STILL, before: swapCards });
  await unfold(page, 'Seed, hash');
  await button(page, 'Check this deal').click();
  await textOf(page, '.provenance [role=status]').toContain('Card 1 should be QD');
});

browserTest('copying and the deal check work over plain HTTP under another name', async () => {
  const page = await open(server.origin.replace('localhost', CLASSROOM) + path, STILL);
  expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
    false,
    false,
  ]);
  await unfold(page, 'Seed, hash');
  await button(page, 'Check this deal').click();
  await textOf(page, '.provenance [role=status]').toMatch(/All 52 cards match.*e5a3d367/);
  await page.setViewportSize({ width: 360, height: 640 });
  await button(page, 'Copy link').click();
  await textOf(page, ':focus').toBe('Copy link');
  const permalink = page.url();
  await page.goto('/check');
  await page.locator('textarea').press('ControlOrMeta+V');
  expect(await page.locator('textarea').inputValue()).toBe(permalink);
});

browserTest('it uses the clipboard and the share sheet where there are some', async () => {
  const before = (page) =>
    page.addInitScript(() =>
      Object.assign(navigator, { share: async (shared) => Object.assign(window, { shared }) }),
    );
  const page = await open(path, {
    ...STILL,
    before,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await button(page, 'Copy link').click();
  await unfold(page, 'Share');
  await radio(page, 'This page').check();
  await button(page, 'Share…').click();
  expect(
    await page.evaluate(async () => [await navigator.clipboard.readText(), window.shared.url]),
  ).toEqual([page.url(), page.url()]);
});

browserTest('a seed full of markup is plain text in the page, its tags and its data', async () => {
  const seed = '</script><b>"x"';
  const played = await json(server.call('/api/play', posting({ user: 'RBR', seed })));
  const page = await open(played.permalink, STILL);
  await textOf(page, '.provenance code').toBe(seed);
  expect(await page.locator('.provenance b').count()).toBe(0);
  expect(await page.locator('[property="og:description"]').getAttribute('content')).toContain(seed);
  const opened = async (name) => server.call(await link(page, name).getAttribute('href'));
  expect(await json(opened('JSON'))).toEqual(played);
  expect(await (await opened('Transcript')).text()).toBe(played.transcript);
});

slowBrowserTest(
  'the chart can be scrubbed, gives the API’s chances, and marks the turning card',
  async () => {
    const page = await open(path, STILL);
    const chart = page.locator('.chart');
    const { width } = await chart.boundingBox();
    await chart.click({ position: { x: (width * 13) / 52, y: 9 } });
    await place(page).toBe('Card 13 of 52');
    const { probability } = await json(
      server.call('/api/odds?user=RBR&computer=BRB&turned=RRBBRBBRRBBBR'),
    );
    await textOf(page, '.chances .user b').toBe(`${(100 * probability.user).toFixed(1)}%`);

    const [card] = (await page.locator('.turning-point').textContent()).match(/\d+/);
    await button(page, 'Show it').click();
    await place(page).toBe(`Card ${card} of 52`);
    expect(await page.locator('.cursor').getAttribute('x1')).toBe(
      await page.locator('.turn').getAttribute('cx'),
    );
  },
);

browserTest('a verdict gives the winner’s score first', async () => {
  const page = await open('/api/play?user=RBR&computer=RRB&seed=hello', STILL);
  await textOf(page, '.verdict').toBe('The computer wins 8–1 in tricks');
});

browserTest('a QR code opens in view, and "Copied." goes when the link changes', async () => {
  const page = await open(path, { ...STILL, permissions: ['clipboard-write'] });
  await button(page, 'Copy link').click();
  await page.getByText('Copied.').waitFor();
  await unfold(page, 'Share');
  await button(page, 'QR code').click();
  await expectInView(page.locator('.qr'));
  await page.keyboard.press('ArrowLeft');
  await page.getByText('Copied.').waitFor({ state: 'detached' });
});

test('a link too long for a QR code gets a sentence in its place', () => {
  expect(renderToString(drawQrCode('x'.repeat(4000)))).toContain('too long for a QR code');
});
