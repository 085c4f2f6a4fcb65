import { expect } from 'vitest';
import {
  browserTest,
  button,
  cardsIn,
  expectAccessible,
  link,
  PHONE,
  radio,
  STILL,
  textOf,
  useSite,
} from '../support/browser.ts';
import { fixture } from '../support/fixtures.ts';

const { open, server } = useSite();
const [hello] = fixture('permalinks.json');
const pick = (page, place, colour) =>
  page
    .getByRole('group', { name: `${place} colour` })
    .getByLabel(colour)
    .check();
const more = (page) => page.getByText('More options').click();
const seedBox = (page) => page.getByLabel('Seed', { exact: true });

async function deal(page) {
  await button(page, 'Deal').click();
  await page.locator('.tricks').waitFor();
}

browserTest.each([true, false])(
  'with JavaScript %s: pick, deal, and see the same cards in a new context',
  async (javaScriptEnabled) => {
    const page = await open('/', { javaScriptEnabled, ...STILL, ...PHONE });
    await pick(page, 'First', 'Black');
    await deal(page);
    const cards = await cardsIn(page, '.tricks');
    expect(new Set(cards).size).toBe(52);
    expect(page.url()).toMatch(/\/g\/1\/BBR-/);
    expect(await page.getByLabel('Link to this game').inputValue()).toBe(page.url());
    expect(
      await cardsIn(await open(page.url(), { javaScriptEnabled, ...STILL }), '.tricks'),
    ).toEqual(cards);
  },
);

browserTest('without JavaScript, a refusal keeps the choices, and longer games work', async () => {
  const page = await open('/', { javaScriptEnabled: false, failedRequests: true });
  expect(await radio(page, 'Goes first').count()).toBe(0);
  await more(page);
  await pick(page, 'Fourth', 'Red');
  await radio(page, 'Cards').check();
  await page.getByLabel('The computer’s sequence').fill('red grean');
  await button(page, 'Deal').click();
  await textOf(page, '[role=alert]').toContain('"grean" is not a colour');
  await page.getByLabel('The computer’s sequence').fill('BBBB');
  await deal(page);
  expect(page.url()).toContain('/RBRR-BBBB/cards/');
});

browserTest('the keyboard alone deals a game', async () => {
  const page = await open('/', STILL);
  await page.locator('[name=colour1]:checked').focus();
  for (const key of ['ArrowDown', 'Tab', 'Tab', 'Tab', 'ArrowRight', 'Tab', 'Enter'])
    await page.keyboard.press(key);
  await textOf(page, 'h1:focus').toBe('BBR against RBB');
});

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
      'The colour game · Same Deal',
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
    await textOf(page, '.tally').toBe('');
  },
);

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

browserTest('the form’s own link sets a class one deal', async () => {
  const teacher = await open('/', PHONE);
  await more(teacher);
  await radio(teacher, '5').check();
  await radio(teacher, 'Cards').check();
  await seedBox(teacher).fill('7B & co');
  await button(teacher, 'QR code').click();
  const address = await teacher.getByLabel('Link to this form').inputValue();
  await teacher.getByRole('img', { name: `QR code for ${address}` }).waitFor();
  await expectAccessible(teacher);

  const pupil = await open(address, STILL);
  await deal(pupil);
  expect(pupil.url()).toMatch(/\/RBRBR-[RB]{5}\/cards\//);
  await textOf(pupil, '.replay .lead').toContain('7B & co');
});

browserTest(
  'a challenge makes your sequence the opponent, and Play again keeps your pick',
  async () => {
    const page = await open(hello.path, STILL);
    await page.getByText('Challenge a friend').click();
    const friend = await open(
      await page.getByLabel('Link to play against your RBR').inputValue(),
      STILL,
    );
    await deal(friend);
    expect(friend.url()).toContain('/RRR-RBR/');
    await link(friend, 'Play again').click();
    await expect.poll(() => friend.locator('[name=colour2]:checked').inputValue()).toBe('red');
  },
);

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
  await link(page, 'Redeal').click();
  await textOf(page, '.tally').toMatch(/^\D*(0\D+)*1\D+(0\D+)*$/);
});
