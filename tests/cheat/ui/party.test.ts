import { expect } from 'vitest';
import { beatsOf, sceneAt } from '../../../src/cheat/scene.ts';
import { json } from '../../support/api.ts';
import {
  browserTest,
  button,
  expectAccessible,
  link,
  PHONE,
  radio,
  STILL,
  slowBrowserTest,
  textOf,
} from '../../support/browser.ts';
import { plant, stepsOf } from '../../support/cheat.ts';
import {
  layButton,
  rankButton,
  savedView,
  stepWhere,
  storing,
  useSoloGame,
} from '../../support/cheat-solo.ts';
import { hurry, viewAt } from '../../support/table-pages.ts';

const { open, server, sitAt, viewOf } = useSoloGame();
const PARTY = { seats: 8, packs: 2, claims: 'same', ends: 'first-out' };

/** The human's turn on a pile of a rank that they hold twins of. */
function twinsToPlay() {
  const fits = ({ open, pile, hands }) =>
    !open &&
    hands[0].some((card, i) => card === hands[0][i + 1] && card.slice(0, -1) === pile[0]?.rank);
  return stepWhere(fits, { rules: PARTY, ranked: false });
}

browserTest('one twin can be put back and the other laid', async () => {
  const game = twinsToPlay();
  const id = await plant(game);
  const page = await sitAt(id);
  await rankButton(page, game.state.pile[0].rank).click();
  const chosen = page.locator('.hand [aria-pressed="true"]');
  const names = await chosen.evaluateAll((all) => all.map((it) => it.ariaLabel));
  const first = names.findIndex((name, i) => name === names[i + 1]);
  await chosen.nth(first).press('Enter');
  const twins = page.getByRole('button', { name: names[first], exact: true });
  expect(await twins.evaluateAll((all) => all.map((it) => it.ariaPressed))).toEqual([
    'false',
    'true',
  ]);
  await expectAccessible(page);
  await layButton(page).click();
  await expect
    .poll(async () => (await viewOf(id)).events[game.state.turns.length]?.count)
    .toBe(names.length - 1);
});

slowBrowserTest('a skip whose reply is lost is made once, even with cards chosen', async () => {
  const game = twinsToPlay();
  const id = await plant(game);
  const page = await sitAt(id, { failedRequests: true });
  await page.route('**/moves', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await rankButton(page, game.state.pile[0].rank).click();
  await button(page, /^Skip/).dblclick();
  await button(page, 'Try again').click();
  await page.locator('.problem').waitFor({ state: 'detached' });
  const { step, events } = await viewOf(id);
  expect([step, events[game.state.turns.length].count]).toEqual([game.step + 1, 0]);
});

browserTest('the menu steers a party, and its instructions are for the rules chosen', async () => {
  const page = await open('/cheat?level=expert', { ...STILL, before: storing({}) });
  await page.locator('[data-hydrated]').waitFor();
  const bluff = page.getByRole('radio', { name: /^Bluff.*About \d+\smin/ });
  await bluff.check();
  expect(await page.getByRole('radio', { name: /^Expert.*has not learnt/ }).isDisabled()).toBe(
    true,
  );
  await page.getByText('Players, packs and seed').click();
  for (const name of ['8', 'Two']) await radio(page, name).check();
  await link(page, 'Instructions').click();
  await textOf(page, 'h1').toBe('How to play Bluff');
  await textOf(page, 'ol').toMatch(
    /one to eight cards.*or skip.*first player is out.*4,000 turns/s,
  );
  await page.goBack();
  await button(page, 'Start the game').click();
  expect(await savedView(page)).toMatchObject({ level: 'hard', rules: PARTY });
});

browserTest('a review counts the player’s calls that someone else made first', async () => {
  const choose = ({ awaiting, pile, ranks, hand }) => {
    if (awaiting === 'call') return { type: 'call' };
    return pile > 0 ? { type: 'skip' } : { type: 'play', rank: ranks[0], cards: [hand[0]] };
  };
  const game = stepsOf('eager', { rules: PARTY, ranked: false, choose }).at(-1);
  const calls = game.state.turns.filter(({ seat, call }) => seat !== 0 && call);
  expect(calls.some(({ call }) => call.caller !== 0)).toBe(true);
  const right = calls.filter(({ seat, call }) => call.taker === seat).length;
  const page = await open((await viewOf(await plant(game))).permalink, STILL);
  await textOf(page, '.tallies').toMatch(
    new RegExp(`Right calls: ${right} .*Wrong calls: ${calls.length - right} `),
  );
});

/** By key, since a finger is refused for a real second after a claim, however the page is hurried. */
const press = (page, name) => page.locator(`.${name}[aria-disabled="false"]`).press('Enter');

/** Lays what is true, and skips with nothing to lay. */
async function takeTurn(page) {
  await page.locator('.ranks').waitFor();
  const held = page.locator('.ranks .held');
  if ((await held.count()) === 0) return press(page, 'skipping');
  await held.first().tap();
  return layButton(page).tap();
}

slowBrowserTest(
  'eight people play Bluff with two packs, from the lobby to the review',
  { timeout: 300_000 },
  async () => {
    const options = { ...PHONE, ...STILL, before: hurry };
    const host = await open('/cheat/friends', options);
    await host.locator('[data-hydrated]').waitFor();
    await host.getByLabel('Your name').fill('P0');
    await host.getByRole('radio', { name: /^Bluff/ }).check();
    await host.getByText('Seats and house rules').click();
    for (const name of ['8', 'Two', '120 s', '20 s']) await radio(host, name).check();
    await button(host, 'Make a table').tap();
    await host.locator('.invite').waitFor();
    const pages = [host];
    for (let seat = 1; seat < 8; seat++) {
      const page = await open(host.url(), options);
      await page.getByText(/^Bluff for 8, about \d+ minutes/).waitFor();
      await page.getByLabel('Your name').fill(`P${seat}`);
      await button(page, 'Take a seat').tap();
      await page.locator('.invite').waitFor();
      pages.push(page);
    }
    await button(host, /^Deal/).tap();
    await host.locator('.hand').waitFor();

    let view = await viewAt(host, server.call);
    while (view.status === 'playing') {
      const { turn, turns, events } = view;
      const others = pages.filter((_, seat) => seat !== events.at(-1)?.seat);
      if (turns === turn)
        await takeTurn(pages[sceneAt(events, PARTY, beatsOf(events).at(-1)).active]);
      else if (turn === 0) await press(others[2], 'calling');
      else await Promise.all(others.map((page) => press(page, 'passing')));
      const latest = () => viewAt(host, server.call);
      await expect.poll(latest, { interval: 5 }).not.toMatchObject({ version: view.version });
      view = await latest();
    }

    expect(view.rules).toEqual(PARTY);
    expect(view.discarded).toBeGreaterThan(0);
    expect(view.seats.reduce((sum, { cards }) => sum + cards, view.pile + view.discarded)).toBe(
      104,
    );
    const { moves } = await json(server.call(`${new URL(view.permalink).pathname}.json`));
    expect(moves.filter(({ covered }) => covered)).toEqual([]);
    for (const page of pages) await button(page, 'Rematch').waitFor();
    await host.goto(`${view.permalink}#review`);
    await textOf(host, '#review').toContain('gives the facts alone');
    await expectAccessible(host);
  },
);
