import { beforeAll, expect } from 'vitest';
import { nameCard } from '../../src/cards/card.ts';
import { addressOf } from '../../src/store/games.ts';
import { openLocalStorage } from '../../src/store/local.ts';
import { addScores } from '../../src/store/scores.ts';
import { host, json } from '../support/api.ts';
import {
  browserTest,
  button,
  CLASSROOM,
  cardsIn,
  expectAccessible,
  link,
  PHONE,
  radio,
  STILL,
  textOf,
  useSite,
} from '../support/browser.ts';
import { cheatApi, goodMove, plant, stepsOf, wonSteps } from '../support/cheat.ts';
import { databaseOf } from '../support/storage.ts';

const { open, server } = useSite();
const api = cheatApi((...args) => server.call(...args));
// A second door into the server's folder, to set scenes up.
beforeAll(async () => {
  host.storage = await openLocalStorage(server.home);
  return host.storage.close;
});

const card = (page, code) => page.locator(`.hand [aria-label^="${nameCard(code)}"]`).first();
const viewOn = (page) => json(api.resume(new URL(page.url()).hash.slice(1)));
const noPauses = (page) =>
  page.addInitScript(() => localStorage.setItem('same-deal:cheat-pace', '0'));
const sitAt = (id, options) =>
  open(`/cheat/table#${id}`, { ...STILL, before: noPauses, ...options });
const hello = () => api.start({ seed: 'hello' });
const helloAtCall = async () => json(api.move(await hello()));

async function makeMove(page, { type, rank, cards }) {
  if (type !== 'play') return page.keyboard.press(type[0]);
  for (const code of cards) await card(page, code).click();
  await radio(page, rank).check();
  await button(page, /^Lay as/).click();
  if (await page.locator('dialog[open]').count()) await button(page, 'Yes, cheat').click();
}

async function playFromMenu(page) {
  await page.goto('/cheat');
  await radio(page, 'Easy').check();
  await button(page, 'Start the game').click();
  await page.waitForURL(/table#/);
  let view = await viewOn(page);
  while (view.status === 'playing') {
    await expect.poll(() => page.locator('.log li').count(), { interval: 10 }).toBe(view.turns);
    await page.locator('.ask').waitFor();
    const [response] = await Promise.all([
      page.waitForResponse(/moves$/),
      makeMove(page, goodMove(view)),
    ]);
    view = await response.json();
  }
  return view.earnsScore ? view : playFromMenu(page);
}

browserTest(
  'a whole game over plain HTTP, from the menu to the saved score and its replay',
  async () => {
    const page = await open(`${server.origin.replace('localhost', CLASSROOM)}/cheat`, {
      ...STILL,
      ...PHONE,
      before: noPauses,
    });
    const end = await playFromMenu(page);
    await textOf(page, '.verdict').toBe('You win!');
    await page.getByText(`The seed was ${end.seed}. Your browser hashed it: it matches`).waitFor();
    await button(page, 'Cards left').click();
    await button(page, 'Cards left').click();
    await textOf(page, '.data tbody td:nth-child(3)').toBe(
      String(Math.max(...end.seats.map((seat) => seat.cards))),
    );
    await expectAccessible(page);

    for (const [name, answer] of [
      ['<b>Zoë</b>', 'Saved as <b>Zoë</b>'],
      ['Again', 'Already saved as <b>Zoë</b>'],
    ]) {
      await page.reload();
      await page.getByLabel('Your name').fill(name);
      await button(page, 'Save the score').click();
      await page.getByText(answer).waitFor();
    }
    await link(page, 'See the high scores').click();
    await textOf(page, '.panel [role=status]').toBe('1 to 1 of 1');
    await expectAccessible(page);

    await link(page, 'watch <b>Zoë</b> win').click();
    await textOf(page, '.cheat-moment p').toContain('Player is out, in first place');
    await expectAccessible(page);
    await page.keyboard.press('Home');
    await expect.poll(async () => new Set(await cardsIn(page, '.hands')).size).toBe(52);
    expect(await page.locator('.log .bluff').count()).toBe(
      end.seats.reduce((total, seat) => total + seat.cheats, 0),
    );
    await link(page, 'Try this deal').click();
    await expect.poll(() => page.getByLabel('Seed').inputValue()).toBe(end.seed);
  },
  300_000,
);

browserTest('it asks before a cheat by choice, and a double click makes one move', async () => {
  const page = await sitAt((await hello()).id);
  await card(page, '3H').focus();
  for (const key of ['Space', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await button(page, 'Lay as two threes').click();
  await expectAccessible(page);
  await button(page, 'Think again').click();
  await card(page, '4D').click();
  await button(page, 'Lay as one three').dblclick();
  await textOf(page, '.ask:focus').toContain('Do you believe it?');
  expect((await viewOn(page)).step).toBe(1);

  await button(page, /Let it pass/).dblclick({ delay: 100 });
  await expect.poll(() => page.locator('.log li').count()).toBe(3);
  expect((await viewOn(page)).step).toBe(2);
});

browserTest('a failed move keeps the selection, and a retry makes it once', async () => {
  const page = await sitAt((await hello()).id, { failedRequests: true });
  const loseReply = async (route) => {
    await route.fetch();
    await route.fulfill({ status: 503 });
  };
  await page.route('**/moves', loseReply, { times: 1 });
  await makeMove(page, { type: 'play', rank: '4', cards: ['4D', '4S'] });
  await textOf(page, '[role=alert]').toContain('having trouble');
  expect(await cardsIn(page, '[aria-pressed=true]')).toEqual(['4D', '4S']);
  await button(page, 'Try again').click();
  await textOf(page, '.ask').toContain('Do you believe it?');
  expect((await viewOn(page)).step).toBe(1);
});

browserTest(
  'the menu and another device resume at the same prompt, and a stale tab catches up',
  async () => {
    const { id } = await helloAtCall();
    const [page, other] = [await sitAt(id), await sitAt(id, { failedRequests: true })];
    const prompt = await page.locator('.ask').textContent();
    await textOf(other, '.ask').toBe(prompt);
    await page.goto('/cheat');
    await link(page, 'Resume').click();
    await textOf(page, '.ask').toBe(prompt);

    await button(page, /Cheat!/).click();
    await textOf(page, '.log').toMatch(/calls?\. It was/);
    await button(other, /Let it pass/).click();
    await textOf(other, '[role=alert]').toContain('had moved on');
  },
);

browserTest('with pauses, a call turns the cards up before the next play', async () => {
  const page = await sitAt((await helloAtCall()).id, { before: undefined });
  await page.getByLabel('Speed').selectOption('Slow');
  await button(page, /Cheat!/).click();
  await page.locator('.latest.turned').waitFor();
  const turned = await cardsIn(page, '.latest');
  expect(turned).toEqual((await viewOn(page)).events[1].cards);
  await textOf(page, '.heap').toBe('Pile: 0');
  await textOf(page, '.ask').toContain('Heron claims');
});

browserTest('the timer lets plays pass', async () => {
  const page = await sitAt((await helloAtCall()).id);
  await page.getByLabel('Pass by itself').selectOption('3 seconds');
  await textOf(page, '.ask').toContain('Passing in');
  await expect.poll(async () => (await viewOn(page)).step).toBeGreaterThan(1);
});

browserTest('once the human is out, the rest play out and can be skipped', async () => {
  const page = await sitAt(await plant(wonSteps().at(-2)), { before: undefined });
  await page.locator('.ask').waitFor();
  await makeMove(page, goodMove(await viewOn(page)));
  await textOf(page, '[role=log]').toContain('You are out, in first place.');
  await button(page, 'Skip to the result').click();
  await textOf(page, '.verdict').toBe('You win!');
});

/** The first of the human's turns, over many games, that fits. */
function turnWhere(fits, choose) {
  for (let n = 0; ; n++) {
    const turn = stepsOf(`scene-${n}`, { choose }).find(
      ({ table }) => !table.open && table.placed.length === 0 && fits(table),
    );
    if (turn) return turn;
  }
}

browserTest('a hand of 40 works by touch at 360 px', async () => {
  const rash = ({ awaiting, ranks, hand }) =>
    awaiting === 'call' ? { type: 'call' } : { type: 'play', rank: ranks[0], cards: [hand[0]] };
  const page = await sitAt(
    await plant(turnWhere((table) => table.hands[0].length >= 40, rash)),
    PHONE,
  );
  await page.getByLabel('Sort by').selectOption('Most held');
  const hand = await cardsIn(page, '.hand');
  const chosen = [hand[0], hand[20], hand.at(-1)];
  for (const code of chosen) await card(page, code).tap();
  expect(await cardsIn(page, '[aria-pressed=true]')).toEqual(chosen);
  expect((await card(page, hand[0]).boundingBox()).width).toBeGreaterThan(40);
  await expectAccessible(page);
  await button(page, /^Lay as three/).tap();
  await button(page, 'Yes, cheat').tap();
  await expect.poll(async () => (await viewOn(page)).awaiting).toBe('call');
});

browserTest('it marks the honest cards, and says when there are none', async () => {
  const sevens = (table) => table.pile.at(-1)?.rank === '7';
  const honest = (table) => table.hands[0].filter((code) => /^[678]/.test(code));
  const free = turnWhere((table) => sevens(table) && honest(table).length > 0);
  const page = await sitAt(await plant(free));
  await expect.poll(() => cardsIn(page, '.honest')).toEqual(honest(free.table));
  const stuck = await sitAt(
    await plant(turnWhere((table) => sevens(table) && honest(table).length === 0)),
  );
  await textOf(stuck, '.ask').toContain(
    'You hold no sixes, sevens or eights, so you have to cheat.',
  );
});

browserTest('high scores sort, search and page', async () => {
  for (let n = 1; n <= 25; n++) {
    const win = {
      turns: 20 + n,
      cheats: n,
      largestCheat: 4,
      wonByCheat: true,
      date: new Date().toISOString(),
    };
    await addScores(await databaseOf(), [
      {
        name: `Núm ${n} ${'W'.repeat(16)}`,
        level: 'hard',
        ...win,
        address: addressOf(`${n}`),
      },
    ]);
  }
  const page = await open('/cheat/scores', PHONE);
  await radio(page, 'Hard').check();
  await button(page, 'Next').click();
  await textOf(page, '.scores tbody th').toMatch(/^21\. Núm 21/);
  await expectAccessible(page);
  await radio(page, 'Most cheats').check();
  await textOf(page, '.scores tbody th').toMatch(/^1\. Núm 25/);
  await page.getByLabel('Search by name').fill('num 7');
  await textOf(page, '.panel [role=status]').toBe('1 to 1 of 1');
  await textOf(page, '.scores tbody th').toMatch(/^19\. Núm 7/);
});

browserTest(
  'the table may be cached for a visitor, but a winner sees their own row at once',
  async () => {
    const quick = {
      level: 'easy',
      turns: 1,
      cheats: 0,
      largestCheat: 0,
      wonByCheat: false,
      date: '2026-01-01T00:00:00Z',
    };
    const ahead = Array.from({ length: 22 }, (_, n) => ({
      ...quick,
      name: 'Quick',
      address: addressOf(`quick ${n}`),
    }));
    await addScores(await databaseOf(), ahead);
    const id = await plant(wonSteps().at(-1));
    // Stands in for the CDN, with a copy from before the win.
    const before = (page) =>
      page.route(/freshness=recent/, (route) => route.fulfill({ json: { scores: [], total: 0 } }));
    const page = await open('/cheat/scores?level=easy', { ...STILL, before });
    await textOf(page, '.panel [role=status]').toContain('No scores here yet');
    await button(page, 'Refresh').click();
    await textOf(page, '.scores tbody th').toMatch(/^1\. Quick/);

    await page.goto(`/cheat/table#${id}`);
    await page.getByLabel('Your name').fill('Newcomer');
    await button(page, 'Save the score').click();
    await link(page, 'See the high scores').click();
    await textOf(page, '.scores [aria-current] th').toMatch(/^2\d\. Newcomer/);
  },
);
