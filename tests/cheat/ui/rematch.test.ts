import { expect } from 'vitest';
import { json } from '../../support/api.ts';
import {
  browserTest,
  button,
  expectAccessible,
  expectInView,
  link,
  PHONE,
  STILL,
  slowBrowserTest,
  textOf,
  useSite,
} from '../../support/browser.ts';
import { dealt, finish, seatAt } from '../../support/tables.ts';

const { open, server } = useSite();
const SHORT = { seats: 3, level: 'easy', ends: 'first-out', playSeconds: 600, callSeconds: 600 };

const seated = ({ code, token }) =>
  open(`/t/${code}#${token}`, { ...PHONE, ...STILL, failedRequests: true });

async function finishedPair() {
  const { players } = await dealt(2, SHORT, server.call);
  await finish(players);
  return players;
}

/** Has the first player ask for a rematch, and gives everyone's seat at it. */
async function rematch(players, deal) {
  const { rematch: code } = await json(players[0].ask('POST', '/rematch', { deal }));
  return players.map(({ token }) => seatAt({ code, token }, server.call));
}

browserTest('after a reload, the last game’s review is still the player’s own', async () => {
  const [, bo] = await rematch(await finishedPair(), 'later');
  const page = await seated(bo);
  await page.goto(await link(page, 'Review').getAttribute('href'));
  await textOf(page, '.review h2').toBe('Bo’s game, reviewed');
});

slowBrowserTest('someone who joins a rematch sees the game that they missed', async () => {
  const [ada] = await rematch(await finishedPair(), 'later');
  const page = await seated(await json(ada.ask('POST', '/players', { name: 'Cy' })));
  await textOf(page, '.last-game h3').toContain('won game 1');
});

slowBrowserTest('someone who is away is told so at the result and at the rematch', async () => {
  const players = await finishedPair();
  const page = await seated(players[1]);
  await button(page, 'Rematch').waitFor();
  await players[1].ask('POST', '/away');
  await textOf(page, 'dialog .note').toContain('a computer will play for you in a rematch');
  await button(page, 'I’m back').tap();
  await page.locator('dialog .note').waitFor({ state: 'detached' });

  await players[1].ask('POST', '/away');
  const [, bo] = await rematch(players, 'now');
  await textOf(page, 'dialog .note').toContain('a computer is playing your hand');
  await expectInView(page.locator('dialog .note'));
  await expectAccessible(page);
  await button(page.locator('dialog'), 'I’m back').tap();
  await page.locator('dialog').waitFor({ state: 'detached' });
  expect((await bo.view()).seats[0]).toMatchObject({ name: 'Bo', away: false });
});

slowBrowserTest(
  'a rematch made after someone has gone is listed once among their tables',
  async () => {
    const players = await finishedPair();
    const page = await seated(players[1]);
    await button(page, 'Rematch').waitFor();
    await page.goto('/cheat');
    const [ada] = await rematch(players, 'later');
    const rows = () => expect.poll(() => page.locator('.saved li').allTextContents());
    await page.goto('/cheat/friends');
    await rows().toEqual([expect.stringMatching(`^Table ${ada.code} .?Bo.?, .?Ada`)]);
    await link(page, /Go back/).tap();
    await textOf(page, '.people').toMatch(/Bo\s*You/);
    await page.goto('/cheat/friends');
    await rows().toHaveLength(1);
  },
);

browserTest(
  'leaving a rematch’s lobby asks first, and says what becomes of the score',
  async () => {
    const [, bo] = await rematch(await finishedPair(), 'later');
    const page = await seated(bo);
    const questions = [];
    page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.dismiss());
    await button(page, 'Leave the table').tap();
    await expect.poll(() => questions).toEqual([expect.stringContaining('running score')]);
    expect((await bo.view()).seat).toBe(0);
  },
);
