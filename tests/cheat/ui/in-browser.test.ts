import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { careful } from '../../../bench/rivals.ts';
import { seededStream } from '../../../src/cards/stream.ts';
import { dailyTerms } from '../../../src/cheat/daily.ts';
import { moveOf } from '../../../src/cheat/dealer.ts';
import { newGame } from '../../../src/cheat/game.ts';
import { formatGame, replayPathOf } from '../../../src/cheat/link/code.ts';
import { addGames, addressOf } from '../../../src/cheat/store/games.ts';
import { json } from '../../support/api.ts';
import {
  browserTest,
  button,
  cardsIn,
  expectAccessible,
  follow,
  link,
  PHONE,
  STILL,
  slowBrowserTest,
  textOf,
} from '../../support/browser.ts';
import { afterMove, endlessGame, stepsOf } from '../../support/cheat.ts';
import {
  finishElsewhere,
  movePlainly,
  savedView,
  storing,
  useSoloGame,
} from '../../support/cheat-solo.ts';
import { fixture } from '../../support/fixtures.ts';
import { databaseOf } from '../../support/storage.ts';
import { dealt, finish } from '../../support/tables.ts';

const { open, server, sitAt } = useSoloGame();
const HELLO = 'deal?seed=hello';
const handOn = (page) => expect.poll(() => cardsIn(page, '.hand'));
const stored = (page, key) => page.evaluate((it) => localStorage[`same-deal:${it}`], key);
const visit = (path, options) => open(path, { ...STILL, before: storing(), ...options });

browserTest('a game outlasts a reload and Back, and is dealt once', async () => {
  const page = await visit('/cheat?seed=hello');
  await page.getByText('No high score with a chosen seed.').waitFor();
  await button(page, 'Start the game').dblclick();
  for (let move = 0; move < 3; move++) await movePlainly(page);
  const { step, hand } = await savedView(page);
  await page.reload();
  await handOn(page).toEqual(hand);
  await page.goBack();
  await link(page, 'Resume').click();
  await handOn(page).toEqual(hand);
  expect([step, JSON.parse(await stored(page, 'cheat-games')).length]).toEqual([3, 1]);
});

browserTest('a move in a stale tab loses nothing that the other tab played', async () => {
  const page = await sitAt(HELLO);
  await movePlainly(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  for (let move = 0; move < 4; move++) await movePlainly(other);
  const ahead = await savedView(other);
  await page.keyboard.press('p');
  await textOf(page, '[role=alert]').toContain('had moved on');
  expect((await savedView(page)).code).toBe(ahead.code);
  await movePlainly(page);
  expect((await savedView(page)).step).toBe(6);
});

browserTest.each([
  [
    'full',
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    },
  ],
  [
    'blocked',
    () => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
    },
  ],
])(
  'with storage %s a game plays, says that it is not saved, and fits in a link',
  async (_, spoil) => {
    const page = await visit('/cheat?seed=hello', {
      ...PHONE,
      before: (it) => it.addInitScript(spoil),
    });
    await page.locator('[data-hydrated]').waitFor();
    await button(page, 'Start the game').click();
    await textOf(page, '[role=alert]').toContain('not being saved');
    await movePlainly(page);
    await textOf(page, '.ask').toMatch(/passes by itself/);
    await textOf(page, '.top-bar p').toBe('Not being saved');
    await button(page, 'Settings').click();
    await page.getByText('Carry on from another device').click();
    const other = await visit(await page.getByLabel('a copy of the game').inputValue());
    expect((await savedView(other)).step).toBe(1);
  },
);

browserTest('another browser is told where a game is, and a cut link is refused', async () => {
  const page = await sitAt('local-0123456789abcdef');
  await textOf(page, '[role=alert]').toContain('not saved in this browser');
  await page.goto(`/cheat/table#game?code=${formatGame(stepsOf('hello')[9]).slice(0, -3)}`);
  await textOf(page, '[role=alert]').toContain('cut short');
});

browserTest('a game whose scripts did not arrive can be tried again', async () => {
  const before = (page) =>
    page.context().route('**/cheat-engine-*', (it) => it.abort(), { times: 1 });
  const page = await sitAt(HELLO, { before, failedRequests: true });
  await button(page, 'Try again').click();
  expect((await savedView(page)).seed).toBe('hello');
});

browserTest(
  'a ranked game waits for the network, and the menu says what can be scored',
  async () => {
    const page = await visit('/cheat', { failedRequests: true });
    await page.getByText('A win can earn a high score.').waitFor();
    await page.context().setOffline(true);
    await page.getByText('No high score: the server cannot be reached.').waitFor();
    await page.context().setOffline(false);
    await page.getByText('A win can earn a high score.').waitFor();

    await page.route('**/games', (route) => route.abort(), { times: 1 });
    await button(page, 'Start the game').click();
    await link(page, 'Play without a high score').waitFor();
    await button(page, 'Try again').click();
    await movePlainly(page);
    await page.context().setOffline(true);
    await page.keyboard.press('p');
    await textOf(page, '[role=alert]').toContain('This game is kept on the server');
    await page.context().setOffline(false);
    await page.getByRole('alert').waitFor({ state: 'detached' });
    const view = await json(server.call(`/api/cheat/games/${page.url().split('#')[1]}`));
    expect(view).toMatchObject({ ranked: true, step: 2 });
  },
);

browserTest(
  'what format 3 left in a browser opens: a game in play, a streak and settings',
  async () => {
    const { storage, inPlay } = fixture('stored-format-3-browser.json');
    const start = newGame({ ...dailyTerms('2026-03-03'), ranked: false });
    await addGames(await databaseOf(), [
      [addressOf(inPlay.id), inPlay.moves.reduce(afterMove, start)],
    ]);
    const before = async (page) => {
      await page.clock.setFixedTime('2026-03-03T13:00Z');
      await page.addInitScript(
        (all) => localStorage.length || Object.assign(localStorage, all),
        storage,
      );
    };
    const page = await visit('/cheat', { before, timezoneId: 'Europe/London' });
    await textOf(page, '.daily .badge').toBe('2-day streak');
    await textOf(page, '.levels').toContain('Won 0 of 2');
    expect(await page.locator('.saved b').allTextContents()).toEqual(['In play', 'Lost', 'Lost']);
    await link(page, 'Carry on').click();
    await expect
      .poll(async () => (await cardsIn(page, '.hand')).sort())
      .toEqual(inPlay.hand.sort());
    await button(page, 'Settings').click();
    for (const name of ['No pauses', 'Never', 'Most held'])
      expect(await page.getByRole('radio', { name, exact: true }).isChecked()).toBe(true);
  },
);

browserTest('Try it makes the advised move, in a game that counts for nothing', async () => {
  const plain = (view) =>
    view.awaiting === 'call'
      ? { type: 'pass' }
      : moveOf(careful.play({ ...view, laid: [] }, seededStream('plain', 'x')));
  const { seed, ...terms } = dailyTerms('2026-03-01');
  const path = replayPathOf(stepsOf(seed, { ...terms, choose: plain }).at(-1));
  const [{ turn, expert }] = (await json(server.call(`${path}.json`))).reviews[0].mistakes;
  const page = await visit(`${path}#review`, PHONE);
  await link(page, /^Try it/)
    .first()
    .click();
  await page.waitForURL(/#local-/);
  await expect.poll(async () => (await savedView(page)).step).toBe(turn);
  const { permalink, events } = await finishElsewhere(page);
  const made = events[turn - 1];
  if (expert.type === 'play')
    expect(made).toMatchObject({ rank: expert.rank, cards: expert.cards });
  else expect(made.call !== null).toBe(expert.type === 'call');
  await textOf(page, '.summary').toContain(`You played on from turn ${turn}.`);
  for (const key of ['cheat-daily', 'cheat-record', 'cheat-wins'])
    expect(await stored(page, key)).toBeUndefined();
  await page.goto(permalink);
  await textOf(page, '.replay-notes').toContain(`played on from turn ${turn}`);
});

slowBrowserTest('a game among friends can be played on from a turn, in any seat', async () => {
  const { permalink } = await finish((await dealt(2, { seats: 4 }, server.call)).players);
  const { seats, moves } = await json(server.call(`${permalink}.json`));
  const page = await visit(`${permalink}#turn=6`, PHONE);
  await page.locator('[data-hydrated]').waitFor();
  await button(page, 'Play on from here').click();
  await expectAccessible(page);
  await follow(link(page.locator('dialog'), seats[3].name));
  const view = await savedView(page);
  expect(view).toMatchObject({ seat: 3, awaiting: 'call', playedOnFrom: 5, turns: 6 });
  expect(view.claim).toEqual({ seat: 1, rank: moves[5].rank, count: moves[5].cards.length });
  await handOn(page).toEqual(view.hand);
  await movePlainly(page);
  expect((await savedView(page)).turns).toBe(7);
});

slowBrowserTest('a game that is too long for a link says so', async () => {
  const page = await sitAt(`game?code=${formatGame(endlessGame())}`);
  await textOf(page, '.summary').toContain('too long for a link');
  expect(await page.locator('dialog a, dialog .share').count()).toBe(0);
});

browserTest.each([
  ['/cheat', 37_000],
  [`/cheat/table#${HELLO}`, 67_200],
])('%s loads within %i bytes gzipped', async (path, budget) => {
  const urls = new Set();
  const before = (page) => page.context().on('request', (it) => urls.add(it.url().split('#')[0]));
  const page = await open(path, { before });
  await page.locator('.hand button, .daily:has-text("Par")').first().waitFor();
  const files = [...urls].filter((url) => !/\/api\/|favicon/.test(url));
  const bodies = await Promise.all(
    files.map(async (url) => (await server.call(url)).arrayBuffer()),
  );
  const bytes = bodies.reduce((total, body) => total + gzipSync(body).length, 0);
  console.log(`${path}: ${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(budget);
});

browserTest('a game that is forgotten while its table is open is saved again there', async () => {
  const page = await sitAt(HELLO);
  await movePlainly(page);
  await page.evaluate(() => {
    for (const key of ['cheat-games', `cheat-game:${location.hash.slice(1)}`])
      localStorage.removeItem(`same-deal:${key}`);
    dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => stored(page, 'cheat-games')).toBeDefined();
  expect((await savedView(page)).step).toBe(1);
  await textOf(page, '.top-bar p').toBe('Normal');
});

browserTest('a server on this machine ranks a game as promised, with no internet', async () => {
  const before = (page) =>
    page.addInitScript(() => Object.defineProperty(navigator, 'onLine', { value: false }));
  const page = await visit('/cheat', { before });
  await page.getByText('A win can earn a high score.').waitFor();
  await button(page, 'Start the game').click();
  await page.locator('.hand').waitFor();
  expect(page.url()).toMatch(/#[0-9a-f]{32}$/);
});
