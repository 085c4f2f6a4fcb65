import { expect } from 'vitest';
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
import { layButton } from '../../support/cheat-solo.ts';
import { CLASSROOM } from '../../support/chromium.ts';
import { serveForTest } from '../../support/server.ts';
import { newHome, openHome, scratchFolder } from '../../support/storage.ts';
import { hurry, layMany, playOn, viewAt } from '../../support/table-pages.ts';
import { anyPlay, dealt, finish, gather, seatAt } from '../../support/tables.ts';

const { open, server } = useSite();
const send = (...args) => server.call(...args);
const folder = scratchFolder();
const UNHURRIED = { playSeconds: 600, callSeconds: 600 };

const phoneAt = (address, options) =>
  open(address, { ...PHONE, ...STILL, failedRequests: true, before: hurry, ...options });
const seated = ({ code, token }, options) => phoneAt(`/t/${code}#${token}`, options);

async function join(invite, name) {
  const page = await phoneAt(invite);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').dblclick();
  await page.getByText('You are in.').waitFor();
  return page;
}

const namesOn = (page) => expect.poll(() => page.locator('.people bdi').allTextContents());
const handOf = (page) =>
  page.locator('.hand button').evaluateAll((all) => all.map((it) => it.ariaLabel.split(',')[0]));

slowBrowserTest(
  'three people and a computer play through a reload, a dropped connection and a restart, and again',
  { timeout: 240_000 },
  async () => {
    const home = await newHome(folder);
    const first = await serveForTest(home);
    const { port } = new URL(first.origin);
    const ada = await phoneAt(`http://${CLASSROOM}:${port}/cheat`);
    await follow(link(ada, 'Play with friends'));
    await ada.locator('[data-hydrated]').waitFor();
    await ada.getByLabel('Your name').fill('Ada');
    await button(ada, 'Make a table').dblclick();
    const invite = await ada.getByLabel('Or send the invite').inputValue();
    expect(ada.url()).toBe(invite);
    const [bo, cy] = [await join(invite, 'Bo'), await join(invite, '<b>Cy')];
    await namesOn(ada).toEqual(['Ada', 'Bo', '<b>Cy', 'Hare']);
    await ada.getByText('Seats and house rules').tap();
    for (const name of ['Easy', '120 s', '20 s']) await radio(ada, name).tap();
    await bo.getByText('120 s to play and 20 s to call. Computer players are easy.').waitFor();
    await expectAccessible(ada);

    const pages = [ada, bo, cy];
    await button(ada, 'Deal, with 1 computer').tap();
    await expect.poll(() => ada.title()).toContain('Your turn');
    await textOf(bo, '.standby').toMatch(/Ada.? to play/);
    await playOn(pages, first.call, 2);

    const { cards } = (await viewAt(bo, first.call)).seats[1];
    await expect.poll(() => handOf(bo)).toHaveLength(cards);
    const hand = await handOf(bo);
    await bo.reload();
    await expect.poll(() => handOf(bo)).toEqual(hand);
    await playOn(pages, first.call, 4);

    await cy.context().setOffline(true);
    await cy.getByText('Reconnecting…').waitFor();
    await layMany(ada);
    await cy.context().setOffline(false);
    await textOf(cy, '.ask').toMatch(/Ada.? claims/);
    await playOn(pages, first.call, 6);

    await first.stop('SIGKILL');
    await ada.getByText('Reconnecting…').waitFor();
    const second = await serveForTest(home, `--port=${port}`);
    for (const page of pages) await page.getByText('Reconnecting…').waitFor({ state: 'hidden' });
    await playOn(pages, second.call);

    const end = await viewAt(ada, second.call);
    const winner = end.seats.find(({ place }) => place === 1);
    expect(end.seats.map(({ missed }) => missed)).toEqual([0, 0, 0, 0]);
    for (const [seat, page] of pages.entries()) {
      const title = page.locator('dialog h2');
      await title.waitFor();
      expect(await title.textContent()).toContain(end.seats[seat] === winner ? 'You' : winner.name);
      await expectInView(button(page, 'Rematch'));
    }
    await expectAccessible(cy);
    const replay = await open(await ada.getByLabel('Share this game’s replay').inputValue(), STILL);
    expect(await replay.locator('.nameplate').allTextContents()).toEqual(
      end.seats.map(({ name }) => expect.stringContaining(name)),
    );

    await button(cy, 'Rematch').dblclick();
    for (const page of [ada, bo]) await textOf(page, '.last-game h3').toContain('won game 1');
    await button(bo, 'Your play: go to the table').tap();
    await expect.poll(() => bo.title()).toContain('Your turn');
    const { rematch } = await seatAt(end, second.call).view();
    for (const page of pages) await expect.poll(() => page.url()).toContain(rematch);
    await ada.goto(invite);
    await button(ada, 'Settings').tap();
    await textOf(ada, '.last-game .standings').toContain(winner.name);
    await button(ada, 'Close').tap();
    await textOf(ada, '.top-bar p').toContain('Game 2');
    await playOn(pages, second.call, 2);
    const next = await viewAt(ada, second.call);
    expect(next.seats.map(({ name }) => name)).toEqual(['Bo', '<b>Cy', end.seats[3].name, 'Ada']);
    expect(next.seats.filter(({ wins }) => wins === 1)).toMatchObject([{ name: winner.name }]);
  },
);

browserTest(
  'an invite previews its host, survives a sentence round it, and a code leads to it',
  async () => {
    const { code } = await gather(1, { name: '"><i>Zoë' }, send);
    const page = await phoneAt(`/t/${code.toLowerCase()}).`);
    const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
    expect(await tag('title')).toMatch(/^Join .?"><i>Zoë.?’s game of Cheat$/);
    expect((await server.call(await tag('image'))).headers.get('content-type')).toBe('image/png');
    await button(page, 'Take a seat').waitFor();
    await expectAccessible(page);

    await page.goto('/t');
    await page.locator('[data-hydrated]').waitFor();
    const field = page.getByLabel('Or type a friend’s code');
    await field.fill('nope');
    await field.press('Enter');
    await textOf(page, '.problem p').toContain('is not a table code');
    await field.fill(` ${code.slice(0, 3)}-${code.slice(3).toLowerCase()}`);
    await field.press('Enter');
    await namesOn(page).toContain('"><i>Zoë');
    expect((await page.goto('/t/BBBBBB')).status()).toBe(404);
    await page.getByLabel('Type the code again').fill(code);
    await button(page, 'Join').tap();
    await namesOn(page).toContain('"><i>Zoë');
  },
);

slowBrowserTest(
  'a second tab shares the seat, the host removes someone, and the host can leave',
  async () => {
    const { code, players } = await gather(2, {}, send);
    const ada = await seated(players[0]);
    const cy = await phoneAt(`/t/${code}`);
    const tab = await cy.context().newPage();
    await tab.goto(cy.url());
    await cy.getByLabel('Your name').fill(' ADA ');
    await button(cy, 'Take a seat').tap();
    await textOf(cy, '.problem p').toContain('is at this table already');
    await cy.getByLabel('Your name').fill('Cy');
    await button(cy, 'Take a seat').tap();
    await tab.getByText('You are in.').waitFor();

    const bo = await seated(players[1]);
    await button(ada, /^Remove .?Bo/).tap();
    await bo.getByText('You no longer have a seat').waitFor();
    await button(ada, /^Remove .?Cy/).tap();
    await button(cy, 'Take a seat').tap();
    await textOf(cy, '.problem p').toContain('The host has removed you');
    const di = await join(cy.url(), 'Di');
    await button(ada, 'Leave the table').tap();
    await ada.waitForURL('/cheat/friends');
    await button(di, 'Deal, with 3 computers').tap();
    await bo.getByText('You no longer have a seat.').waitFor();
    await expect.poll(async () => (await handOf(di)).length).toBeGreaterThan(0);
    expect(await handOf(bo)).toEqual([]);
  },
);

slowBrowserTest(
  'the quicker call wins, a reaction is seen, and an onlooker sees no hand',
  async () => {
    const { code, players } = await dealt(3, UNHURRIED, send);
    const [bo, cy, late] = await Promise.all([
      seated(players[1]),
      seated(players[2]),
      phoneAt(`/t/${code}`),
    ]);
    await button(bo, 'Hurry up').tap();
    await late.getByRole('img', { name: 'Hurry up' }).waitFor();
    await expectAccessible(bo);
    await players[0].move(0, anyPlay(await players[0].view()));
    await button(bo, /^Cheat!/).waitFor();
    expect(await handOf(late)).toEqual([]);
    await expectAccessible(late);

    // Cy's call is held on its way until Bo's has been stored.
    await cy.route('**/moves', async (route) => {
      await button(bo, /^Cheat!/).tap();
      await bo.locator('.ranks').waitFor();
      await route.continue();
    });
    await button(cy, /^Cheat!/).tap();
    await expect
      .poll(() => cy.getByRole('log').textContent())
      .toMatch(/Bo.? is quicker, and calls|Bo.? calls.*Your call came too late/);
    expect(await cy.locator('.problem').count()).toBe(0);
  },
);

slowBrowserTest(
  'the dial goes by the server’s clock, and someone who was away comes back',
  async () => {
    const { players, onlooker } = await dealt(2, { playSeconds: 90, callSeconds: 600 }, send);
    const anHourFast = async (page) => {
      await page.clock.install({ time: Date.now() + 3_600_000 });
      await hurry(page);
    };
    const ada = await seated(players[0], { before: anHourFast });
    await expect
      .poll(async () => Number(await ada.locator('.dial').textContent()))
      .toBeGreaterThan(70);

    const isAway = () => expect.poll(async () => (await onlooker.view()).seats[1].away);
    await players[1].ask('POST', '/away');
    await textOf(ada, '.absent').toBe('Away');
    const bo = await seated(players[1]);
    await isAway().toBe(false);
    await players[1].ask('POST', '/away');
    await button(bo, 'I’m back').tap();
    await isAway().toBe(false);
    await follow(link(bo, 'Cheat menu'));
    await isAway().toBe(true);
    await bo.waitForURL('/cheat');
    await bo.goBack();
    await isAway().toBe(false);
    expect((await players[0].view()).awaiting).toBe('play');
  },
);

slowBrowserTest(
  'a locked phone misses its plays, the game pauses, and unlocking carries on from there',
  async () => {
    const { players, onlooker } = await dealt(
      1,
      { level: 'easy', playSeconds: 1, callSeconds: 1 },
      send,
    );
    const ada = await seated(players[0]);
    const setHidden = (value) =>
      ada.evaluate((isHidden) => {
        Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
      }, value);
    await ada.locator('.hand').waitFor();
    await setHidden(true);
    await expect.poll(async () => (await onlooker.view()).paused, { timeout: 60_000 }).toBe(true);
    await expect.poll(() => ada.title()).toContain('You are away');
    await ada.getByText('The game is paused.').waitFor();
    await setHidden(false);
    await expect.poll(() => ada.title()).toContain('● Your');
    expect((await onlooker.view()).seats[0].away).toBe(false);
  },
);

browserTest(
  'a lost reply keeps the last seat, and a host who closes the lobby is stood in for',
  async () => {
    const { code, players, onlooker } = await gather(2, { seats: 3 }, send);
    const [ada, cy] = [await seated(players[0]), await phoneAt(`/t/${code}`)];
    await cy.route('**/players', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await cy.getByLabel('Your name').fill('Cy ');
    await button(cy, 'Take a seat').tap();
    await cy.getByText('You are in.').waitFor();

    await ada.goto('/');
    await expect.poll(async () => (await onlooker.view()).host).toBe(1);
    await ada.goBack();
    await button(ada, 'Deal').waitFor();
  },
);

slowBrowserTest('a friend nudges the host, who sees a clock and can ask for longer', async () => {
  const { players } = await gather(2, {}, send);
  const [ada, bo] = [await seated(players[0]), await seated(players[1])];
  await button(bo, 'Nudge the host').dblclick();
  await expect.poll(() => ada.title()).toContain('● Your deal!');
  for (const page of [ada, bo]) await expectInView(page.locator('.dial'));
  await expectAccessible(ada);
  await button(ada, 'Not yet').tap();
  await textOf(bo, '.to-deal [role=status]').toContain('The host will deal.');
  await expect.poll(() => ada.title()).toContain('Cheat at table');
});

slowBrowserTest(
  'after a restore, an open page goes back to the table as it then stood',
  async () => {
    const db = await openHome(server.home);
    const { code, players } = await dealt(2, UNHURRIED, send);
    const row = db.selectFrom('cheat_tables').select(['revision', 'company', 'actions']);
    const backup = await row.where('code', '=', code).executeTakeFirst();
    const ada = await seated(players[0]);
    await ada.locator('.ranks').waitFor();
    await layMany(ada);
    await expect.poll(() => handOf(ada)).toHaveLength(9);

    await db.updateTable('cheat_tables').set(backup).where('code', '=', code).execute();
    await expect.poll(() => handOf(ada)).toHaveLength(13);
    await ada.locator('.ranks .held').first().tap();
    // A second tap on this button could count as a double tap, which the page ignores.
    await layButton(ada).press('Enter');
    await expect.poll(async () => (await players[1].view()).awaiting).toBe('call');
  },
);

slowBrowserTest(
  'closing one of two pages leaves a player there, and closing both does not',
  async () => {
    const { players, onlooker } = await gather(2, {}, send);
    const [phone, laptop] = [await seated(players[0]), await seated(players[0])];
    for (const page of [phone, laptop]) await button(page, /^Deal/).waitFor();
    const { version } = await onlooker.view();
    await phone.goto('/');
    await expect.poll(() => onlooker.view()).toMatchObject({ host: 0, version: version + 4 });
    await laptop.goto('/');
    await expect.poll(async () => (await onlooker.view()).host).toBe(1);
  },
);

slowBrowserTest(
  'the first invite finds someone who left and came back, and a finished table is not offered',
  async () => {
    const bo = await phoneAt('/cheat/friends');
    await textOf(bo, 'form > .hint').toContain('The game ends when the first player is out.');
    const { code, players } = await gather(1, { seats: 3, level: 'easy', ends: 'first-out' }, send);
    const sitDown = async (name) => {
      await bo.getByLabel('Your name').fill(name);
      await button(bo, 'Take a seat').tap();
    };
    await bo.goto(`/t/${code}`);
    await sitDown('you');
    await textOf(bo, '.problem p').toContain('Choose another name');
    await sitDown('Bo');
    await bo.getByText('You are in.').waitFor();
    const other = await gather(1, {}, send);
    await bo.goto(`/t/${other.code}`);
    await sitDown('Bo');
    await bo.getByText('You are in.').waitFor();
    await bo.goto('/cheat/friends');
    const offered = () => expect.poll(() => link(bo, /Go back/).allTextContents());
    await offered().toHaveLength(2);
    await players[0].ask('POST', '/start');
    await finish(players);
    await bo.reload();
    await offered().toEqual([`Go back to ${other.code}`]);

    await players[0].ask('POST', '/rematch', { deal: 'later' });
    await bo.goto(`/t/${code}`);
    await textOf(bo, '.last-game h3').toContain('won game 1');
    await button(bo, 'Leave the table').tap();
    await bo.waitForURL('/cheat/friends');
    await bo.goto(`/t/${code}`);
    await sitDown('Bob');
    await bo.getByText('You are in.').waitFor();
    await bo.goto(`/t/${code}`);
    await textOf(bo, '.people').toMatch(/Bob\s*You/);
  },
);

slowBrowserTest('a result that a rematch’s lobby has shown does not cover the deal', async () => {
  const { code, players } = await dealt(2, { seats: 3, ends: 'first-out', ...UNHURRIED }, send);
  await finish(players);
  const bo = await seated(players[1]);
  await button(bo, 'Rematch').waitFor();
  await players[0].ask('POST', '/rematch', { deal: 'later' });
  await textOf(bo, '.lobby .last-game h3').toContain('won game 1');
  const { rematch } = await seatAt({ code }, send).view();
  await seatAt({ ...players[0], code: rematch }, send).ask('POST', '/start');
  await bo.locator('.ranks').waitFor();
  expect(await bo.locator('dialog').count()).toBe(0);
});

/** Has the host choose a game and press Deal while that choice is still on its way. */
async function dealDuringChange(deliver) {
  const { players, onlooker } = await gather(1, UNHURRIED, send);
  const ada = await seated(players[0]);
  const sent = [];
  ada.on('request', (it) => it.method() === 'POST' && sent.push(it.url().split('/').at(-1)));
  const held = new Promise((resolve) => ada.route('**/rules', resolve, { times: 1 }));
  await radio(ada, /^Bluff/).tap();
  const route = await held;
  await button(ada, /^Deal/).tap();
  // This request follows any that the tap made, so by its reply they have all been noted.
  await ada.evaluate(() => fetch('/api/health').then(() => undefined));
  expect(sent).toEqual(['rules']);
  await deliver(route);
  return { ada, onlooker };
}

browserTest('Deal waits for a change of rules', async () => {
  const { ada, onlooker } = await dealDuringChange((route) => route.continue());
  await ada.locator('.hand').waitFor();
  expect((await onlooker.view()).rules.claims).toBe('same');
});

slowBrowserTest('Deal stops at a change of rules that fails, and works next time', async () => {
  const { ada, onlooker } = await dealDuringChange((route) => route.abort());
  await textOf(ada, '.to-deal .problem').toMatch(/was not sent.*cannot be reached/);
  expect((await onlooker.view()).status).toBe('waiting');
  // A second tap could count as a double tap, which the page ignores.
  await button(ada, /^Deal/).press('Enter');
  await ada.locator('.hand').waitFor();
});

browserTest('Remove says what will happen, before the deal and after it', async () => {
  const { players } = await gather(2, UNHURRIED, send);
  const questions = [];
  const before = (page) =>
    page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.dismiss());
  const ada = await seated(players[0], { before });
  await button(ada, /^Remove/).tap();
  await button(ada, /^Deal/).tap();
  await button(ada, 'Settings').tap();
  await button(ada, /^Remove/).tap();
  await expect
    .poll(() => questions)
    .toEqual([
      expect.stringMatching(/seat becomes free.*cannot join/),
      expect.stringMatching(/computer plays out their hand.*cannot take the seat back/),
    ]);
});
