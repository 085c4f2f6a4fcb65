import { expect } from 'vitest';
import {
  browserTest,
  button,
  downloaded,
  expectAccessible,
  expectInView,
  radio,
  STILL,
  slowBrowserTest,
  textOf,
  useSite,
} from '../support/browser.ts';
import { CLASSROOM } from '../support/chromium.ts';
import { gamesCounted, makeClass } from '../support/classes.ts';
import { serveForTest } from '../support/server.ts';
import { newHome, scratchFolder } from '../support/storage.ts';

const { open, server } = useSite();
const folder = scratchFolder();
const PROJECTOR = { viewport: { width: 1280, height: 720 }, ...STILL };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, ...STILL };
const TITLE = '<img src=x> 9B';

async function pick(page, letters) {
  for (const [place, letter] of [...letters].entries())
    await radio(page, letter === 'R' ? 'Red' : 'Black')
      .nth(place)
      .check();
}

const countIn = async (locator) =>
  (await locator.textContent()).match(/\d+/g).reduce((sum, digits) => sum + Number(digits), 0);
const gamesOn = (page, selector, nth = 0) =>
  expect.poll(() => countIn(page.locator(selector).nth(nth)));

async function expectNoGiveaway(page) {
  expect(await page.locator('html').textContent()).not.toMatch(/fair|best|odds|penney/i);
  expect(await page.locator('a[href]:not([href^="#"])').count()).toBe(0);
}

slowBrowserTest(
  'a board and three pupils have a whole lesson, over plain HTTP and through a restart',
  async () => {
    const home = await newHome(folder);
    const first = await serveForTest(home);
    const { port } = new URL(first.origin);
    const origin = `http://${CLASSROOM}:${port}`;
    const board = await open(`${origin}/class`, { ...PROJECTOR, failedRequests: true });
    await board.getByLabel('Title').fill(TITLE);
    await button(board, 'Make a class').click();
    const code = await board.locator('.code').textContent();
    const next = async (slide) => {
      await board.keyboard.press('ArrowRight');
      await textOf(board, '.board-foot').toContain(slide);
      await expectInView(board.locator('.board-foot'));
      await expectAccessible(board);
    };
    const [{ token }] = await board.evaluate(() =>
      JSON.parse(localStorage['same-deal:class-teacher']),
    );
    expect(board.url() + (await board.content())).not.toContain(token);
    await textOf(board, 'h1').toBe(TITLE);

    const phone = (path) => open(origin + path, { ...PHONE, failedRequests: true });
    const pupils = [
      await phone(`/join?code=${code}`),
      await phone(`/join?code=${code}`),
      await phone('/join'),
    ];
    const [ada, ben, cy] = pupils;
    await cy.getByLabel('The code on the board').fill(` ${code.toLowerCase()} `);
    await button(cy, 'Join').click();
    await expect.poll(() => board.locator('.joined li').count()).toBe(3);
    const name = await ada.locator('h1').textContent();
    await textOf(board, '.joined').toContain(name);
    await expectNoGiveaway(ada);

    await next('Round 1');
    await button(ada, 'Deal').click();
    expect(await ada.locator('input:checked').count()).toBe(0);
    await textOf(ada, '.problem').toContain('Pick all three');
    for (const page of pupils) await pick(page, 'RBR');
    await button(ada, 'Play ten').dblclick();
    await button(ben, 'Deal').tap();
    await gamesOn(board, '.totals').toBe(11);
    for (const page of [ada, ben]) {
      await expectInView(page.locator('.own-tally'));
      await expectNoGiveaway(page);
      await expectAccessible(page);
    }

    await first.stop();
    await button(cy, 'Play ten').tap();
    await textOf(ada, 'header [role=status]').toBe('Reconnecting…');
    await serveForTest(home, '--port', port);
    await button(cy, /again/).click();
    await gamesOn(board, '.totals').toBe(21);
    await Promise.all([ada.reload(), board.reload()]);
    await textOf(ada, 'h1').toBe(name);
    await gamesOn(ada, '.own-tally').toBe(10);
    const picked = (page) =>
      page.locator('input:checked').evaluateAll((all) => all.map((it) => it.value));
    expect(await picked(ada)).toEqual(['red', 'black', 'red']);

    await next('The odds');
    await textOf(board, '.expected').toMatch(/^The odds expect 0 to \d wins in 21\.$/);
    await textOf(ben, 'h2').toBe('Look up');
    await next('The computer’s picks');
    expect(await board.locator('.board').textContent()).not.toContain('Flip');
    await next('The rule');
    await textOf(board, '.talk').toContain('Flip their middle colour');

    await next('Round 2');
    await textOf(ben, '.task').toContain('Now answer');
    expect(await picked(ben)).toEqual([]);
    await pick(ben, (await ben.locator('.task .chip.black').count()) > 0 ? 'RRR' : 'BBB');
    await button(ben, 'Play ten').tap();
    await gamesOn(board, '.totals', 1).toBe(10);

    await next('Summary');
    await textOf(ben, 'h2').toBe('That’s the lesson');
    await gamesOn(ben, '.own-tally', 1).toBe(10);
    const csv = await downloaded(board, button(board, 'Download the games'));
    expect(csv.trim().split('\r\n')).toHaveLength(1 + 31);
  },
);

browserTest(
  'a second device takes the controls, moves the lesson and removes a pupil',
  async () => {
    const room = await makeClass({}, server.call);
    const pupil = await open(room.invite, { ...PHONE, failedRequests: true });
    await textOf(pupil, 'h2').toBe('You are in');
    const controls = await open(`/class/controls?code=${room.code}#${room.token}`, PHONE);
    controls.on('dialog', (dialog) => dialog.accept());
    await button(controls, '2. Round 1').click();
    expect(controls.url() + (await controls.content())).not.toContain(room.token);
    await pick(pupil, 'BBR');
    await button(pupil, 'Play ten').tap();
    await textOf(controls, '.own-classes').toContain('10 games');
    await expectAccessible(controls);

    await controls.reload();
    await button(controls, /^Remove /).click();
    await textOf(pupil, 'h1').toBe('You are no longer in this class');
    expect(gamesCounted(await room.summary())).toBe(0);
  },
);

slowBrowserTest('a board that has stopped asking says so, and a key starts it again', async () => {
  const room = await makeClass({}, server.call);
  await room.moveTo('closed');
  const board = await open(room.board, { ...PROJECTOR, before: (page) => page.clock.install() });
  await textOf(board, '.board-foot').toContain('Summary');
  await board.clock.fastForward('05:01');
  await textOf(board, '.banner').toContain('paused');
  await room.moveTo('you-second');
  await board.keyboard.press('Shift');
  await textOf(board, '.board-foot').toContain('Round 2');
  await textOf(board, '.banner').toBe('');
});

browserTest('the worksheet and its key print on one side of A4 each', async () => {
  const page = await open('/class/worksheet');
  const pdf = await page.pdf({ format: 'A4' });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
});
