import { expect } from 'vitest';
import { json } from '../../support/api.ts';
import {
  browserTest,
  button,
  cardsIn,
  expectAccessible,
  radio,
  slowBrowserTest,
  textOf,
} from '../../support/browser.ts';
import { plant } from '../../support/cheat.ts';
import {
  armed,
  layButton,
  rankButton,
  runUntil,
  stepWhere,
  storing,
  storingWithClock,
  tapCard,
  useSoloGame,
} from '../../support/cheat-solo.ts';

const { api, sitAt, viewOf } = useSoloGame();
/** The hand is 3H 4D 4S 4C 5H 6D 7S 8H 8D 8C QH QD QS. */
const hello = () => api.start({ seed: 'hello' });
const helloAtCall = async () => json(api.move(await hello()));
const stepOf = async (id) => (await viewOf(id)).step;
const chosen = (page) => cardsIn(page, '.hand [aria-pressed=true]');

async function sitWithClock(id, settings, options) {
  const page = await sitAt(id, { before: storingWithClock(settings), ...options });
  await runUntil(page, '.nameplate');
  await page.clock.runFor(600);
  return page;
}

browserTest(
  'the button says when a play is a bluff, and a double click makes one move',
  async () => {
    const { id } = await hello();
    const page = await sitAt(id);
    await rankButton(page, 'A').click();
    await tapCard(page, '3H');
    await textOf(page, '.move').toContain('Bluff: one ace');
    await tapCard(page, '3H');
    await rankButton(page, '4').click();
    await textOf(page, '.move').toContain('Lay three fours');
    await tapCard(page, '5H');
    await textOf(page, '.move').toContain('Bluff: four fours');
    await tapCard(page, 'QS');
    await textOf(page, '.ask').toContain('4 cards at most');
    await layButton(page).dblclick();
    await textOf(page, '.ask').toContain('Do you believe it?');
    await button(page, /Let it pass/).dblclick({ delay: 100 });
    await textOf(page, '.ask').toContain('Heron claims');
    expect(await stepOf(id)).toBe(2);
  },
);

slowBrowserTest(
  'the keyboard plays, calls and passes, also after a change of settings',
  async () => {
    const { id } = await hello();
    const page = await sitAt(id);
    await page.locator('.hand button').first().focus();
    for (const key of ['ArrowRight', 'Space', 'l']) await page.keyboard.press(key);
    await textOf(page, '[role=log]').toContain('You claim three fours.');
    await button(page, 'Settings').click();
    await radio(page, 'Most held').check();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect.poll(async () => (await cardsIn(page, '.hand'))[0]).toBe('8H');
    await page.locator('dialog').waitFor({ state: 'detached' });
    await page.keyboard.press('p');
    await textOf(page, '.ask').toContain('Heron claims');
    await armed(page);
    await page.keyboard.press('c');
    await textOf(page, '[role=log]').toMatch(/Heron claims.*calls?\.It was/);
    expect(await stepOf(id)).toBe(3);
  },
);

browserTest.each([
  ['never arrived', false, ['3H', '4D', '4S', '4C']],
  ['was saved', true, ['4D', '4S', '4C']],
])('after a move that %s, Try again sends what is now chosen, once', async (_, arrives, laid) => {
  const { id } = await hello();
  const page = await sitAt(id, { failedRequests: true });
  const fail = async (route) => {
    if (arrives) await route.fetch();
    await route.fulfill({ status: 503 });
  };
  await page.route('**/moves', fail, { times: 1 });
  await tapCard(page, '4S');
  await layButton(page).click();
  await textOf(page, '[role=alert]').toContain('having trouble');
  expect(await chosen(page)).toEqual(['4D', '4S', '4C']);
  await tapCard(page, '3H');
  await button(page, 'Try again').click();
  await textOf(page, '.ask').toContain('Do you believe it?');
  expect(await viewOf(id)).toMatchObject({ step: 1, events: { 0: { cards: laid } } });
});

browserTest.each(['pass', 'call'])(
  'a stale tab that sends a %s jumps to the game as it stands',
  async (type) => {
    let view = await helloAtCall();
    const page = await sitWithClock(view.id, { 'cheat-pace': 1500 }, { failedRequests: true });
    view = await json(api.move(view, { type: 'pass' }));
    while (view.step < 20) view = await json(api.move(view));
    await page.keyboard.press(type[0]);
    await textOf(page, '[role=alert]').toContain('had moved on');
    await expect.poll(() => cardsIn(page, '.hand')).toEqual(view.hand);
    await textOf(page, '.ask').toMatch(view.awaiting === 'call' ? / claims / : /^You/);
  },
);

browserTest('a call is shouted, turns the cards up, and then moves the pile', async () => {
  const { id, pile } = await helloAtCall();
  const page = await sitWithClock(id, { 'cheat-pace': 800 }, { reducedMotion: 'no-preference' });
  await textOf(page, '.stakes').toContain(`takes ${pile} card`);
  await page.keyboard.press('c');
  await runUntil(page, '.shout');
  expect(await page.locator('.stamp').count()).toBe(0);
  await runUntil(page, '.stamp');
  const { cards, call } = (await viewOf(id)).events[1];
  expect((await cardsIn(page, '.laid')).filter((it) => it !== 'back')).toEqual(cards);
  await textOf(page, '.stamp').toBe(call.cheat ? 'Bluff' : 'True');
  await runUntil(page, '.gain');
  await textOf(page, `[data-seat="${call.taker}"] .gain`).toBe(`+${pile}`);
  await textOf(page, '.plaque').toContain('Empty pile');
});

browserTest(
  'a claim passes by itself, but not the first after a resume, or in a hidden tab',
  async () => {
    const { id } = await helloAtCall();
    const page = await sitWithClock(id, { 'cheat-timer': null });
    const setHidden = (value) =>
      page.evaluate(
        (it) => Object.defineProperty(document, 'hidden', { value: it, configurable: true }),
        value,
      );
    await page.clock.runFor(10_000);
    await setHidden(true);
    await page.keyboard.press('h');
    await page.clock.runFor(10_000);
    await textOf(page, '.dial').toBe('3');
    await setHidden(false);
    await runUntil(page, '.ask:has-text("Heron claims")');
    expect(await stepOf(id)).toBe(2);
  },
);

browserTest('the timer waits on a last play, which the prompt points out', async () => {
  const step = stepWhere((state) => state.open && state.hands[state.open.seat].length === 0);
  const id = await plant(step);
  const page = await sitWithClock(id, { 'cheat-timer': 3 });
  await textOf(page, '.ask').toContain('last play!');
  await page.clock.runFor(10_000);
  expect([await page.locator('.dial').count(), await stepOf(id)]).toEqual([0, step.step]);
});

browserTest('a first game gives each hint once, and is silent until asked', async () => {
  const before = async (page) => {
    await storing({ 'cheat-hints': [], 'cheat-timer': 10 })(page);
    await page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      window.sounds = 0;
      AudioBufferSourceNode.prototype.start = function (...args) {
        window.sounds++;
        start.apply(this, args);
      };
    });
  };
  const page = await sitAt((await hello()).id, { before });
  await textOf(page, '.tip').toContain('Tap a card');
  await tapCard(page, '3H');
  await layButton(page).click();
  await textOf(page, '.tip').toContain('passes by itself');
  expect([await page.locator('.dial').count(), await page.evaluate('sounds')]).toEqual([0, 0]);
  await button(page, 'Sound').click();
  await page.keyboard.press('p');
  await page.locator('.dial').waitFor();
  expect(await page.evaluate('sounds')).toBeGreaterThan(0);
  await page.reload();
  await textOf(page, '.ask').toContain('Do you believe it?');
});

browserTest('it shades the cards that would be lies, and says when all would', async () => {
  const sevens = (state) => !state.open && state.pile.at(-1)?.rank === '7';
  const honest = (state) => state.hands[0].filter((code) => /^[678]/.test(code));
  const free = stepWhere((state) => sevens(state) && honest(state).length > 0);
  const page = await sitAt(await plant(free));
  await expect.poll(() => cardsIn(page, '.honest')).toEqual(honest(free.state));
  const stuck = stepWhere((state) => sevens(state) && honest(state).length === 0);
  await page.goto(`/cheat/table#${await plant(stuck)}`);
  await textOf(page, '.ask').toBe('You hold no sixes, sevens or eights, so you have to bluff.');
});

browserTest(
  'going out is celebrated once the play is judged, and watching the rest is optional',
  async () => {
    const goesOut = (state) =>
      !state.open &&
      state.placed.length === 0 &&
      state.hands[0].length === 1 &&
      state.pile.length === 0;
    const id = await plant(stepWhere(goesOut));
    const page = await sitWithClock(id, { 'cheat-pace': 800 });
    await tapCard(page, (await viewOf(id)).hand[0]);
    await layButton(page).click();
    await runUntil(page, '[data-stage=laid]');
    expect([await page.locator('.dock button, dialog').count(), page.url()]).toEqual([
      0,
      expect.stringContaining(id),
    ]);
    await runUntil(page, 'dialog');
    await textOf(page, 'dialog h2').toBe('You win!');
    await runUntil(page, '[role=log] p:has-text("You are out, in first place.")');
    await button(page, 'Watch the rest').click();
    await button(page, 'Skip to the result').click();
    await textOf(page, 'dialog h2').toBe('You win!');
    expect(await page.locator('.count.placed').allTextContents()).toEqual(['1st', '2nd']);
  },
);
