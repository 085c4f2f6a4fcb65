import { csvParseRows, tsvParse, tsvParseRows } from 'd3-dsv';
import { expect } from 'vitest';
import {
  browserTest,
  button,
  downloaded,
  expectAccessible,
  expectInView,
  slowBrowserTest,
  textOf,
  useSite,
} from '../../support/browser.ts';
import { CLASSROOM } from '../../support/chromium.ts';
import {
  answer,
  PROJECTOR,
  pick,
  pressAfresh,
  refresh,
  SMALL_PHONE,
} from '../../support/class-pages.ts';
import { gamesCounted, makeClass } from '../../support/classes.ts';
import { serveForTest } from '../../support/server.ts';
import { newHome, scratchFolder } from '../../support/storage.ts';
import { translate } from '../../support/translator.ts';

const { open, server } = useSite();
const folder = scratchFolder();
const TITLE = '<img src=x> 9B';
const FLAKY = { failedRequests: true };
const withClock = (page) => page.clock.install();

const numbersIn = async (locator) => (await locator.textContent()).match(/\d+/g).map(Number);
const gamesOn = (page, selector, nth = 0) =>
  expect.poll(async () =>
    (await numbersIn(page.locator(selector).nth(nth))).reduce((a, b) => a + b),
  );
const picked = (page) =>
  page.locator('input:checked').evaluateAll((all) => all.map((it) => it.value));

async function expectNoGiveaway(page) {
  expect(await page.locator('html').textContent()).not.toMatch(/unfair|best|odds|penney|flip/i);
  expect(await page.locator('a[href]').count()).toBe(0);
}

/** The server deals, and the page hears nothing. */
function loseReplies(page, times) {
  const lose = async (route) => {
    // Only the browser knows the classroom's name for this machine.
    await route.fetch({ url: route.request().url().replace(CLASSROOM, '127.0.0.1') });
    await route.abort();
  };
  return page.route('**/games', lose, { times });
}

/** The page hears of no change, until the function that this gives is called. */
async function goStale(page) {
  await page.route(/after=/, (route) => route.fulfill({ status: 204 }));
  return () => page.unroute(/after=/);
}

slowBrowserTest(
  'through an hour’s quiet, double taps, lost replies, a stale screen and a restart, every screen and the CSV agree',
  async () => {
    const home = await newHome(folder);
    const first = await serveForTest(home);
    const { port } = new URL(first.origin);
    const origin = `http://${CLASSROOM}:${port}`;
    const board = await open(`${origin}/class`, { ...PROJECTOR, ...FLAKY, before: withClock });
    await board.getByLabel('Title').fill(TITLE);
    await button(board, 'Make a class').click();
    const code = await board.locator('.code').textContent();
    const expectSlide = async (slide) => {
      await textOf(board, '.board-foot b').toBe(slide);
      await expectAccessible(board);
    };
    const next = async (slide, key) => {
      await pressAfresh(board, key);
      await expectSlide(slide);
    };
    const [{ token }] = await board.evaluate(() =>
      JSON.parse(localStorage['same-deal:class-teacher']),
    );
    expect(board.url() + (await board.content())).not.toContain(token);
    await textOf(board, 'h1').toBe(TITLE);

    const phone = (path, more) => open(origin + path, { ...SMALL_PHONE, ...FLAKY, ...more });
    const ada = await phone(`/join?code=${code}`, { before: withClock });
    await textOf(ada, 'h2').toBe('You are in');
    await textOf(board, '.joined').toBe(await ada.locator('h1').textContent());
    for (const page of [board, ada]) await page.clock.fastForward('01:01:00');
    await textOf(ada, '.banner').toContain('paused');
    const [ben, cy] = [await phone(`/Join ${code}`), await phone('/join')];
    await cy.getByLabel('The code on the board').fill(`${origin}/join?code=${code}`);
    await button(cy, 'Join').click();
    const pupils = [ada, ben, cy];
    for (const page of pupils) await button(page, page === cy ? 'No' : 'Yes').dblclick();
    await textOf(board, '.asked').toContain('3 of 3');
    await textOf(ada, '.banner').toBe('');
    await expectNoGiveaway(ada);

    await button(board, /^Next/).dblclick({ delay: 100 });
    await expectSlide('Round 1');
    await button(ada, 'Deal').click();
    await textOf(ada, '.problem').toContain('Pick all three');
    for (const page of pupils) await pick(page, 'RBR');
    await button(ada, 'Play ten').dblclick();
    await loseReplies(ben, 2);
    await button(ben, 'Deal').tap();
    await textOf(ben, '.banner').toBe('Reconnecting…');
    await button(ben, 'Play ten').tap({ force: true });
    await gamesOn(ben, '.own-tally').toBe(1);
    await gamesOn(board, '.totals').toBe(11);
    for (const page of [ada, ben]) {
      expect(await page.locator('.problem, .banner:not(:empty)').count()).toBe(0);
      await expectInView(page.locator('.own-tally'));
      await expectNoGiveaway(page);
      await expectAccessible(page);
    }

    await first.stop();
    await button(cy, 'Play ten').tap();
    await pressAfresh(board);
    await textOf(board, '.trouble').toContain('cannot be reached');
    await textOf(ada, '.banner').toBe('Reconnecting…');
    await serveForTest(home, '--port', port);
    await gamesOn(board, '.totals').toBe(21);
    await expectSlide('Round 1');
    const name = await ada.locator('h1').textContent();
    await Promise.all([ada.reload(), board.reload()]);
    await textOf(ada, 'h1').toBe(name);
    await gamesOn(ada, '.own-tally').toBe(10);
    expect(await picked(ada)).toEqual(['red', 'black', 'red']);

    const catchUp = await goStale(cy);
    await next('The odds', 'ArrowDown');
    await textOf(board, '.expected').toMatch(/^Expected wins: 0–\d of 21$/);
    await textOf(board, '.votes').toMatch(/2 Fair.*1 Not fair/);
    await pressAfresh(board, 'PageDown');
    await board.keyboard.press('PageDown', { delay: 100 });
    await expectSlide('The computer’s picks');
    expect(await board.locator('.board').textContent()).not.toContain('Flip');
    await textOf(board, '.pair:has(.withheld)').toBe('BRR met ? ? ?');
    for (const [page, guess] of [
      [ada, 'BBR'],
      [ben, 'RBR'],
    ]) {
      await textOf(page, '.task').toContain('What is its answer');
      await pick(page, guess);
      await button(page, 'That is my guess').tap();
      await textOf(page, '.guess').toContain(guess);
    }
    await next('The rule');
    await textOf(board, '.talk').toMatch(/Flip their middle colour.*Right guesses: 1 of 2/);
    await textOf(ada, '.guess').toContain('You guessed it!');

    await next('Round 2');
    await textOf(board, '.instruction').toContain('Now you pick second');
    await button(cy, 'Play ten').tap();
    await textOf(cy, '.banner').toContain('those games were not played');
    await catchUp();
    await answer(ben);
    const asked = await ben.locator('.task').textContent();
    await loseReplies(ben, 1);
    await button(ben, 'Play ten').tap();
    await textOf(ben, '.ten-results').toContain(`Computer ${asked.slice(-3)}`);
    await textOf(ben, '.task').toBe(asked);
    await button(ben, 'Next pick').tap();
    await textOf(ben, '.task').not.toBe(asked);
    expect([await picked(ben), await ben.locator('.felt .chips').count()]).toEqual([[], 0]);

    await button(board, /^End the class/).click();
    await expectSlide('Summary');
    const file = await downloaded(board, button(board, 'Download the games'), 'utf16le');
    const rows = tsvParse(file.slice(1));
    const tallyOf = (wanted) =>
      ['user', 'draw', 'computer'].map(
        (outcome) =>
          rows.filter((row) =>
            Object.entries({ ...wanted, outcome }).every(([k, v]) => row[k] === v),
          ).length,
      );
    expect(rows).toHaveLength(31);
    for (const [round, stage] of ['you-first', 'you-second'].entries())
      expect(await numbersIn(board.locator('.totals').nth(round))).toEqual(tallyOf({ stage }));
    for (const page of pupils) {
      await textOf(page, 'h2').toBe('That’s the lesson');
      const pupil = await page.locator('h1').textContent();
      const stages = page === ben ? ['you-first', 'you-second'] : ['you-first'];
      const shown = await Promise.all((await page.locator('.own-tally').all()).map(numbersIn));
      expect(shown).toEqual(stages.map((stage) => tallyOf({ pupil, stage })));
    }
  },
);

browserTest('a second device takes the controls, locks the class and removes a pupil', async () => {
  const room = await makeClass({}, server.call);
  const pupil = await open(room.invite, { ...SMALL_PHONE, ...FLAKY });
  await textOf(pupil, 'h2').toBe('You are in');
  const controls = await open(`/class/controls?code=${room.code}`, SMALL_PHONE);
  controls.on('dialog', (dialog) => dialog.accept());
  await textOf(controls, 'h1').toBe('No class here');
  await controls.goto(`${controls.url()}#${room.token}`);
  await button(controls, '2. Round 1').click();
  expect(controls.url() + (await controls.content())).not.toContain(room.token);
  await textOf(controls, '.panel').toMatch(/Keep the link.*Safari/);
  await refresh(pupil);
  await pick(pupil, 'BBR');
  await button(pupil, 'Play ten').tap();
  await button(controls, 'Lock the class').dblclick({ delay: 100 });
  await textOf(controls, '.own-classes').toContain('10 games');
  expect((await room.summary()).locked).toBe(true);
  await expectAccessible(controls);

  await pupil.goto('/join');
  await button(pupil, `Back to ${room.code}`).tap();
  await gamesOn(pupil, '.own-tally').toBe(10);
  await controls.reload();
  await button(controls, /^Remove /).click();
  await textOf(pupil, 'h1').toBe('You are no longer in this class');
  expect(gamesCounted(await room.summary())).toBe(0);
});

/** A board in the browser that made the class. */
async function teachersBoard(room, options) {
  const board = await open(`/class/controls?code=${room.code}#${room.token}`, {
    ...PROJECTOR,
    ...options,
  });
  await board.getByRole('link', { name: 'Open the board' }).click();
  return board;
}

slowBrowserTest(
  'a board stays awake until it stops asking, and the key that wakes it moves nothing',
  async () => {
    const room = await makeClass({}, server.call);
    await room.moveTo('closed');
    async function before(page) {
      await withClock(page);
      await page.addInitScript(() => {
        window.locks = [];
        navigator.wakeLock.request = async () => {
          const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
          locks.push(lock);
          return lock;
        };
      });
    }
    const board = await teachersBoard(room, { before });
    const locksHeld = () =>
      expect.poll(() => board.evaluate(() => locks.filter((it) => !it.released).length));
    await textOf(board, '.board-foot').toContain('Summary');
    await locksHeld().toBe(1);
    await board.clock.fastForward('05:01');
    await textOf(board, '.banner').toContain('paused');
    await locksHeld().toBe(0);
    await room.moveTo('you-first');
    await board.keyboard.press('ArrowUp');
    await textOf(board, '.banner').toBe('');
    await locksHeld().toBe(1);
    await pressAfresh(board, 'ArrowUp');
    await textOf(board, '.board-foot b').toBe('Join');
  },
);

slowBrowserTest(
  'a board asks again for names that failed, and hides the code of a locked class',
  async () => {
    const room = await makeClass({}, server.call);
    for (let count = 0; count < 33; count++) await room.join();
    const before = (page) => page.route('**/pupils', (route) => route.abort(), { times: 2 });
    const board = await open(room.board, { ...PROJECTOR, ...FLAKY, before });
    await expect.poll(() => board.locator('.joined li:not(.more)').count()).toBe(33);
    await room.ask('POST', '/lock');
    await textOf(board, '.slide').toContain('locked');
    expect(await board.locator('.qr').count()).toBe(0);
    for (const stage of ['waiting', 'you-first']) {
      await room.moveTo(stage);
      await textOf(board, '.board-foot b').toBe(stage === 'waiting' ? 'Join' : 'Round 1');
      await textOf(board, '.board').not.toContain(room.code);
    }
  },
);

slowBrowserTest(
  'a pupil near the limit gets the games that are left, and is then told it',
  async () => {
    const room = await makeClass({}, server.call);
    await room.moveTo('you-first');
    const page = await open(room.invite, { ...SMALL_PHONE, ...FLAKY });
    await pick(page, 'RBR');
    const [{ token }] = await page.evaluate(() =>
      JSON.parse(localStorage['same-deal:class-pupil']),
    );
    for (let played = 0; played < 497; played += 7)
      await room.pupilWith(token).play({ played, user: 'RRR', count: 7 });
    await gamesOn(page, '.own-tally').toBe(497);
    await button(page, 'Play ten').tap();
    await gamesOn(page, '.own-tally').toBe(500);
    await button(page, 'Play ten').tap();
    await textOf(page, '.banner').toContain('The limit is 500');
  },
);

slowBrowserTest('under a browser’s translator, the tally and the board keep counting', async () => {
  const room = await makeClass({}, server.call);
  await room.moveTo('you-first');
  await (await room.join()).vote('fair');
  const board = await open(room.board, PROJECTOR);
  await textOf(board, 'header [role=status]').toBe('1 pupil');
  await translate(board, 'swapping');
  const pupil = await open(room.invite, SMALL_PHONE);
  await button(pupil, 'Yes').tap();
  await pick(pupil, 'RBR');
  await translate(pupil, 'swapping');
  await button(pupil, 'PLAY TEN').tap();
  await gamesOn(pupil, '.own-tally').toBe(10);
  await textOf(board, 'header [role=status]').toBe('2 PUPILS');
  await gamesOn(board, '.totals').toBe(10);
});

browserTest('a clicker moves the slide while the language menu has the focus', async () => {
  const board = await teachersBoard(await makeClass({}, server.call));
  const menu = board.getByLabel('Language');
  for (const [key, slide] of [
    ['PageDown', 'Round 1'],
    ['ArrowDown', 'The odds'],
    ['ArrowLeft', 'Round 1'],
  ]) {
    await menu.focus();
    await pressAfresh(board, key);
    await textOf(board, '.board-foot b').toBe(slide);
  }
  // Once the menu is open, the arrows are its own.
  for (const key of ['Space', 'ArrowDown', 'Enter']) await pressAfresh(board, key);
  await textOf(board, '.board-foot b').toBe('Ronda 1');
});

browserTest('the board’s names change when one pupil takes another’s place', async () => {
  const room = await makeClass({}, server.call);
  const first = await room.join();
  const board = await open(room.board, PROJECTOR);
  await textOf(board, '.joined').toBe(first.pupil.name);
  const catchUp = await goStale(board);
  await room.ask('DELETE', '/pupils/1');
  const second = await room.join();
  await catchUp();
  await textOf(board, '.joined').toBe(second.pupil.name);
});

browserTest('the teacher’s download is the API’s table, in UTF-16 with tabs', async () => {
  const room = await makeClass({}, server.call);
  await room.moveTo('you-first');
  await (await room.join()).play({ played: 0, user: 'RBR', count: 3 });
  const controls = await open(`/class/controls?code=${room.code}#${room.token}`);
  const file = await downloaded(controls, button(controls, 'Download the games'), 'utf16le');
  const csv = await (await room.ask('GET', '/games.csv')).text();
  expect(file.slice(0, 7)).toBe('\uFEFFpupil\t');
  expect(tsvParseRows(file.slice(1))).toEqual(csvParseRows(csv));
});

browserTest(
  'a class that was deleted elsewhere is offered to neither teacher nor pupil',
  async () => {
    const [kept, deleted] = [await makeClass({}, server.call), await makeClass({}, server.call)];
    const page = await open('/class', FLAKY);
    for (const { code, token, invite } of [kept, deleted]) {
      await page.goto(`/class/controls?code=${code}#${token}`);
      await textOf(page, 'h1').toContain(code);
      await page.goto(invite);
      await textOf(page, 'h2').toBe('You are in');
    }
    await deleted.ask('DELETE', '');
    const listed = () => expect.poll(() => page.locator('.own-classes b').allTextContents());
    await page.goto('/class');
    await listed().toEqual([kept.code]);
    await page.goto('/join');
    await textOf(page, '.pupil [type=button]').toBe(`Back to ${kept.code}`);

    // A class that cannot be checked may still be there.
    await page.route('**/api/classes/**', (route) => route.abort());
    await page.goto('/class');
    await listed().toContain(kept.code);
  },
);
