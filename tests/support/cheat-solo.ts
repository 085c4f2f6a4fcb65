import { beforeAll, expect } from 'vitest';
import { openLocalStorage } from '../../src/app/storage/local.ts';
import { nameCard, RANKS, rankOf } from '../../src/cards/card.ts';
import { playOn } from '../../src/cheat/dealer.ts';
import { newGame } from '../../src/cheat/game.ts';
import { RULES_V1 } from '../../src/cheat/house-rules.ts';
import { formatGame } from '../../src/cheat/link/code.ts';
import { PLAYERS } from '../../src/cheat/players/levels.ts';
import { reduce } from '../../src/cheat/rules.ts';
import { engine } from '../../src/cheat/ui/engine/engine.ts';
import { HINTS } from '../../src/cheat/ui/play/hints.ts';
import { carryOnLink } from '../../src/cheat/ui/solo/links.ts';
import { host, json } from './api.ts';
import { button, STILL, useSite } from './browser.ts';
import { cheatApi, goodMove, stepsOf } from './cheat.ts';

/** A player who has seen the hints, and wants neither pauses nor the timer. */
const BRISK = { 'cheat-pace': 0, 'cheat-timer': 0, 'cheat-hints': Object.keys(HINTS) };

export const storing = (settings) => (page) =>
  page.addInitScript(
    (entries) => {
      for (const [key, value] of entries)
        localStorage[`same-deal:${key}`] ??= JSON.stringify(value);
    },
    Object.entries({ ...BRISK, ...settings }),
  );

/** Starts a site, and opens its storage directly so that a test can plant games in it. */
export function useSoloGame() {
  const { open, server } = useSite();
  const api = cheatApi((...args) => server.call(...args));
  beforeAll(async () => {
    host.storage = await openLocalStorage(server.home);
    return host.storage.close;
  });
  return {
    open,
    server,
    api,
    sitAt: (id, { settings, ...options } = {}) =>
      open(`/cheat/table#${id}`, { ...STILL, before: storing(settings), ...options }),
    viewOf: (id) => json(api.resume(id)),
  };
}

/** From now on, a page's time moves only when the test says so. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** Sets a page up with these settings and a stopped clock. */
export const storingWithClock = (settings) => async (page) => {
  await storing(settings)(page);
  await stopClock(page);
};

export async function runUntil(page, selector) {
  const tick = async () => {
    await page.clock.runFor(200);
    return page.locator(selector).count();
  };
  await expect.poll(tick, { interval: 5 }).toBeGreaterThan(0);
}

export const ARMED = '.calling[aria-disabled="false"]';

/** Waits until the claim on the screen can be called. */
export const armed = (page) => page.locator(ARMED).waitFor();

/** Taps a card by its corner, which is all that shows of most. */
export const tapCard = (page, code) =>
  page
    .locator(`.hand button[aria-label^="${nameCard(code)}"]`)
    .click({ position: { x: 24, y: 30 } });
export const rankButton = (page, rank) => button(page, new RegExp(`^Claim ${rank} `));
export const layButton = (page) => button(page, /^(Lay|Bluff:) /);

/** Searches seeded games for the first step whose state satisfies `fits`. */
export function stepWhere(fits, terms) {
  for (let n = 0; n < 100; n++) {
    const step = stepsOf(`scene-${n}`, terms)
      .slice(0, -1)
      .find(({ state }) => fits(state));
    if (step) return step;
  }
  throw new Error('No game came to such a table.');
}

/** Lays one card on an empty pile. */
function layOne(state, isHonest) {
  const { seat } = state;
  const [card] = state.hands[seat];
  const rank = RANKS.find((it) => (it === rankOf(card)) === isHonest);
  return reduce(state, { type: 'lay', seat, rank, cards: [card] });
}

/** A legal game in which the human holds so many cards. Every play is called, so a true one hands its card over. */
export function gameHolding(cards, seats, awaiting, packs = 1) {
  const game = newGame({
    level: 'normal',
    seed: 'held',
    ranked: false,
    rules: { ...RULES_V1, seats, packs },
  });
  let { state } = game;
  while (state.hands[0].length !== cards || state.seat !== (awaiting === 'play' ? 0 : 1)) {
    const lacking = cards - state.hands[0].length;
    const gives =
      state.seat === 0 ? lacking < 0 : lacking > 0 && state.hands[state.seat].length > 2;
    state = reduce(layOne(state, gives), { type: 'settle', caller: state.seat === 0 ? 1 : 0 });
  }
  return {
    ...game,
    step: state.turns.length,
    state: awaiting === 'play' ? state : layOne(state, true),
  };
}

const idOn = (page) => new URL(page.url()).hash.slice(1);
const addressOn = (page) => ({ id: idOn(page), origin: new URL(page.url()).origin });

/** Waits for a game that runs in the page's browser, and gives its view as it is saved there. */
export async function savedView(page) {
  await page.waitForURL(/#local-/);
  const stored = await page.evaluate(
    (id) => localStorage[`same-deal:cheat-game:${id}`],
    idOn(page),
  );
  return (await engine.resume(JSON.parse(stored).code, addressOn(page))).value;
}

/** Run in a page, it gives the step at which its game is saved. */
export const savedStep = () =>
  JSON.parse(localStorage[`same-deal:cheat-game:${location.hash.slice(1)}`]).step;

/** Plays the page's game to its end as another tab would, and reloads. */
export async function finishElsewhere(page, choose = goodMove) {
  let view = await savedView(page);
  while (view.awaiting) view = (await engine.move(view.code, choose(view), addressOn(page))).value;
  await page.evaluate(({ id, step, code }) => {
    localStorage[`same-deal:cheat-game:${id}`] = JSON.stringify({ step, code });
  }, view);
  await page.reload();
  return view;
}

/** Lays what it holds, lies when it must, and never calls. It gives false once the game is over. */
export async function movePlainly(page) {
  const asked = page.locator('.dock[aria-busy=false] :is(.stakes, .ranks), dialog[open]').last();
  const kind = await asked.getAttribute('class');
  if (kind === 'sheet') return false;
  const said = () => page.locator('.narration, .card-table').first().textContent();
  const before = await said();
  if (kind.includes('stakes')) await page.keyboard.press('p');
  else {
    const held = page.locator('.ranks .held');
    await ((await held.count()) ? held : page.locator('.hand button')).last().click();
    await layButton(page).click();
  }
  await expect.poll(said, { interval: 10 }).not.toBe(before);
  return true;
}

/** A link to a game that only experts are left to finish, and the code that Node finishes it with. */
export async function expertsLeft() {
  const start = newGame({
    level: 'expert',
    seed: 'left',
    ranked: false,
    rules: { ...RULES_V1, seats: 6 },
  });
  const dealer = { seed: start.seed, players: start.state.hands.map(() => PLAYERS.expert) };
  const state = playOn(dealer, start.state, ({ placed }) => placed.length > 0);
  const code = formatGame({ ...start, state, seat: state.placed[0] });
  const end = await engine.resume(code, { id: 'local-1', origin: 'https://deal.test' });
  return { path: carryOnLink(code), code: end.value.code };
}
