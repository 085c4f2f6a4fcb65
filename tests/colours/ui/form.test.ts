import { describe, expect } from 'vitest';
import { randomPick } from '../../../src/colours/play.ts';
import {
  browserTest,
  button,
  cardsIn,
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

browserTest.each([true, false])(
  'with JavaScript %s: pick, deal, and see the same cards in a new context',
  async (javaScriptEnabled) => {
    const page = await open('/', { javaScriptEnabled, ...STILL, ...PHONE });
    await pick(page, 'First', 'Black');
    await deal(page);
    const cards = await cardsIn(page, '.tricks');
    expect(new Set(cards).size).toBe(52);
    expect(page.url()).toMatch(/\/g\/1\/BBR-/);
    expect(await page.getByLabel('Link to this game').inputValue()).toBe(page.url().split('?')[0]);
    expect(
      await cardsIn(await open(page.url(), { javaScriptEnabled, ...STILL }), '.tricks'),
    ).toEqual(cards);
  },
);

slowBrowserTest(
  'without JavaScript, a refusal keeps the choices, and longer games work',
  async () => {
    const page = await open('/', { javaScriptEnabled: false, failedRequests: true });
    expect(await radio(page, 'Goes first').count()).toBe(0);
    await more(page);
    await pick(page, 'Fourth', 'Red');
    await radio(page, 'Cards').check();
    await page.getByLabel('The computer’s sequence').fill('red grean');
    await follow(button(page, 'Deal'));
    await textOf(page, '[role=alert]').toContain('"grean" is not a colour');
    await page.getByLabel('The computer’s sequence').fill('BBBB');
    await deal(page);
    expect(page.url()).toContain('/RBRR-BBBB/cards/');
  },
);

browserTest('the keyboard alone deals a game', async () => {
  const page = await open('/', STILL);
  await page.locator('[name=colour1]:checked').focus();
  for (const key of ['ArrowDown', 'Tab', 'Tab', 'Tab', 'ArrowRight', 'Tab', 'Enter'])
    await page.keyboard.press(key);
  await textOf(page, 'h1:focus').toBe('BBR against RBB');
});

browserTest('a failed request keeps the choices, and a retry deals', async () => {
  const page = await open('/?seed=hello', { ...STILL, failedRequests: true });
  await page.route('**/api/play', (route) => route.fulfill({ status: 429 }), { times: 1 });
  await button(page, 'Deal').click();
  await textOf(page, '[role=alert]').toContain('Too many requests');
  await expectAccessible(page);
  await button(page, 'Try again').click();
  await page.waitForURL(server.origin + hello.path);
});

browserTest(
  'when the computer goes first, its own sequence is stopped before any post',
  async () => {
    const page = await open('/', STILL);
    const posts = [];
    page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
    await radio(page, 'Goes first').check();
    const colours = (await page.locator('.line .chips').getAttribute('aria-label')).split(' ');
    for (const [n, place] of ['First', 'Second', 'Third'].entries())
      await pick(page, place, colours[n]);
    await button(page, 'Deal').click();
    await textOf(page, '[role=alert]').toContain('must differ');
    expect(posts).toEqual([]);
  },
);

slowBrowserTest('the form’s own link sets a class one deal', async () => {
  const teacher = await open('/', PHONE);
  await more(teacher);
  await radio(teacher, '5').check();
  await radio(teacher, 'Cards').check();
  await seedBox(teacher).fill('7B & co');
  await follow(button(teacher, 'Make a link for a class'));
  await button(teacher, 'QR code').click();
  const address = await teacher.getByLabel('Link that sets a class').inputValue();
  await teacher.getByRole('img', { name: `QR code for ${address}` }).waitFor();
  await expectAccessible(teacher);

  const pupil = await open(address, STILL);
  await deal(pupil);
  expect(pupil.url()).toMatch(/\/RBRBR-[RB]{5}\/cards\//);
  await textOf(pupil, '.provenance code').toBe('7B & co');
});

browserTest.each([
  ['scoring=points', '"points"'],
  ['user=red+grean+red', '"grean"'],
  ['seed=caf%E9', 'UTF-8'],
])('a link with %s says what is wrong', async (query, message) => {
  await textOf(await open(`/?${query}`), '[role=alert]').toContain(message);
});

browserTest('a redeal counts in the tally, and a friend’s link does not', async () => {
  const page = await open(hello.path, STILL);
  await page.locator('[data-hydrated]').waitFor();
  await textOf(page, '.tally').toBe('');
  await unfold(page, 'More ways');
  await follow(link(page, 'Redeal'));
  await textOf(page, '.tally').toMatch(/^\D*(0\D+)*1\D+(0\D+)*$/);
});

const checked = (page, name) => page.locator(`[name=${name}]:checked`).inputValue();

describe.each(sample([true, false]))('with JavaScript %s', (javaScriptEnabled) => {
  const options = { javaScriptEnabled, ...STILL };

  slowBrowserTest(
    'Try my deal hides the cards, and then sets the results side by side',
    async () => {
      const link = await (await open(hello.path, options)).getByLabel('Try my deal').inputValue();
      const friend = await open(`${link}).`, { ...options, ...PHONE, failedRequests: true });
      await textOf(friend, 'h1').toContain('A challenge');
      expect(link + (await friend.content())).not.toMatch(/hello|QD|RBR/);
      if (javaScriptEnabled) await expectAccessible(friend);

      for (const [place, colour] of [
        ['First', 'Black'],
        ['Second', 'Red'],
        ['Third', 'Black'],
      ])
        await pick(friend, place, colour);
      await follow(button(friend, 'Deal'));
      await textOf(friend, '[role=alert]').toContain('must differ');
      await pick(friend, 'Second', 'Black');
      await pick(friend, 'Third', 'Red');
      await deal(friend);
      expect(await cardsIn(friend, '.tricks')).toEqual(hello.game.deck);
      const comparison = (who, winner) =>
        `Challenger (sent it)RBR Drew 3–3${who} (answered)BBR Won 8–1` +
        `The bigger lead over the computer is better. ${winner} did better: +7 to 0.`;
      await textOf(friend, '.comparison').toBe(comparison('You', 'You'));
      const challenger = await open(
        await friend.getByLabel('Link to both results').inputValue(),
        options,
      );
      await textOf(challenger, '.comparison').toBe(comparison('Friend', 'The friend'));
      expect(await challenger.locator('main').innerText()).not.toMatch(/\bYour?\b/);
      if (javaScriptEnabled) await expectAccessible(friend);
    },
  );

  slowBrowserTest(
    'a form link is obeyed, and the game can be opened in the form again',
    async () => {
      const page = await open('/?seed=monday&computer=RRB&scoring=cards', options);
      await pick(page, 'First', 'Black');
      await deal(page);
      const path = new URL(page.url()).pathname;
      expect(path).toContain('/BBR-RRB/cards/s-monday/');
      await follow(link(page, 'Play again'));
      await deal(page);
      expect(new URL(page.url()).pathname).toBe(path);
    },
  );

  slowBrowserTest('Play ten lists ten games, each with its link', async () => {
    const page = await open('/', options);
    await follow(button(page, 'Play ten'));
    const games = page.locator('.ten a');
    await expect.poll(() => games.count()).toBe(10);
    const won = await page.locator('.ten a.user').count();
    await textOf(page, 'h1').toBe(`You won ${won} of ten`);
    if (javaScriptEnabled) {
      await page.reload();
      await textOf(page, '.tally').toContain(`${won} won`);
      expect(
        (await page.locator('.tally').textContent()).match(/\d+/g).reduce((a, b) => +a + +b),
      ).toBe(10);
      await expectAccessible(page);
    }
    const path = await games.nth(6).getAttribute('href');
    await follow(games.nth(6));
    await page.waitForURL(server.origin + path);
  });

  slowBrowserTest('a class link with no seed typed still sets one deal', async () => {
    const teacher = await open('/', options);
    await more(teacher);
    await follow(button(teacher, 'Make a link for a class'));
    if (!javaScriptEnabled) await teacher.waitForURL(/\/deal\/1\//);
    const address = javaScriptEnabled
      ? await teacher.getByLabel('Link that sets a class').inputValue()
      : teacher.url();
    const pupil = await open(address, options);
    await Promise.all([deal(teacher), deal(pupil)]);
    expect(await cardsIn(pupil, '.tricks')).toEqual(await cardsIn(teacher, '.tricks'));
  });
});

slowBrowserTest(
  'a random pick that happens to be the best reply is still random next time',
  async () => {
    const seed = Array.from({ length: 99 }, (_, n) => `${n}`).find(
      (it) => randomPick('RBR', it) === 'RRB',
    );
    const page = await open(`/?seed=${seed}`, STILL);
    await deal(page);
    await page.reload();
    await textOf(page, '.source').toContain('picked at random');
    await follow(link(page, 'Play again'));
    expect([await checked(page, 'opponent'), await seedBox(page).inputValue()]).toEqual([
      'random',
      seed,
    ]);
  },
);

browserTest('Play again keeps the best reply and a typed pack', async () => {
  const page = await open('/', STILL);
  await radio(page, 'Plays the best reply').check();
  await more(page);
  await packBox(page).fill(hello.game.deck.join(', '));
  await deal(page);
  await textOf(page, '.source').toContain('The computer played the best reply');
  expect(await page.locator('.others a').allTextContents()).toContain('Shuffle and play ten');
  await follow(link(page, 'Play again'));
  expect(await checked(page, 'opponent')).toBe('best');
  expect(await packBox(page).inputValue()).toBe(hello.game.deck.join(' '));
});

browserTest('the second half of a double tap lands on nothing', async () => {
  const page = await open('/?seed=hello', { ...STILL, ...PHONE });
  await page.locator('[data-hydrated]').waitFor();
  // Read in the very task that shows the game, so that a slow machine changes nothing.
  await page.evaluate(() => {
    new MutationObserver((_, watcher) => {
      const next = document.querySelector('.replay a.primary');
      if (!next) return;
      window.atFirst = getComputedStyle(next).pointerEvents;
      watcher.disconnect();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await deal(page);
  expect(await page.evaluate(() => window.atFirst)).toBe('none');
});

browserTest(
  'a half-typed pack outlasts a reload, and its refusal is brought into view',
  async () => {
    const page = await open('/', { ...STILL, ...PHONE, failedRequests: true });
    await more(page);
    await packBox(page).fill('QD JH 10S');
    await page.reload();
    await more(page);
    expect(await packBox(page).inputValue()).toBe('QD JH 10S');
    await link(page, 'play Cheat').scrollIntoViewIfNeeded();
    await page.evaluate(() => document.querySelector('form').requestSubmit());
    await expectInView(page.getByRole('alert'));
  },
);

browserTest(
  'a typed sequence survives a change of length, and a bad one is not called good',
  async () => {
    const page = await open('/', STILL);
    const box = page.getByLabel('The computer’s sequence');
    await more(page);
    await box.fill('BRR');
    await radio(page, '4').check();
    await radio(page, '3').check();
    expect(await box.inputValue()).toBe('BRR');
    await box.fill('xyz');
    await textOf(page, '.line').toContain('cannot be read');
    await box.fill('');
    await deal(page);
    await page.goBack();
    await textOf(page, ':focus').toBe('Deal');
  },
);
