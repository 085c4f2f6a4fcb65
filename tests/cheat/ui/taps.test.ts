import { expect } from 'vitest';
import { json } from '../../support/api.ts';
import { button, cardsIn, PHONE, STILL, slowBrowserTest, textOf } from '../../support/browser.ts';
import {
  ARMED,
  armed,
  layButton,
  runUntil,
  stopClock,
  storingWithClock,
  tapCard,
  useSoloGame,
} from '../../support/cheat-solo.ts';
import { anyPlay, dealt } from '../../support/tables.ts';

const { api, open, server, sitAt } = useSoloGame();
const LATE_BY = [0, 100, 250, 500, 750, 1000];
const FLAKY = { ...PHONE, failedRequests: true };

/** Every move that a page sends, as its type and the step or turn that it answers. */
function movesOf(page) {
  const moves = [];
  page.on('request', (request) => {
    const { type, step, turn } = (request.url().endsWith('/moves') && request.postDataJSON()) || {};
    if (type) moves.push(`${type} ${step ?? turn}`);
  });
  return moves;
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A game that has just come to Badger's claim, with Heron's to follow. */
async function atFirstClaim() {
  const { id } = await api.start({ seed: 'hello' });
  const page = await sitAt(id, { ...FLAKY, before: storingWithClock({ 'cheat-timer': 2 }) });
  await runUntil(page, '.ranks');
  await tapCard(page, '4S');
  await layButton(page).tap();
  await runUntil(page, ARMED);
  return { page, moves: movesOf(page), spot: await middleOf(page.locator('.calling')) };
}

/** Taps where Cheat! was, so long after the claim has gone, and again once the next can be called. */
async function tapLate(page, ms, letLapse) {
  await runUntil(page, ARMED);
  const [moves, spot] = [movesOf(page), await middleOf(page.locator('.calling'))];
  const claim = await page.locator('.calling').elementHandle();
  await letLapse(moves);
  await claim.waitForElementState('hidden');
  await page.clock.runFor(ms);
  await page.touchscreen.tap(...spot);
  await runUntil(page, ARMED);
  const calls = () => moves.filter((move) => move.startsWith('call'));
  expect(calls()).toEqual([]);
  await page.touchscreen.tap(...spot);
  await expect.poll(calls).toHaveLength(1);
}

slowBrowserTest.each(LATE_BY.flatMap((ms) => [0, 350].map((pace) => [ms, pace])))(
  'alone, a tap %i ms after the timer ends calls nobody, at a pace of %i',
  async (ms, pace) => {
    const { id } = await json(api.move(await api.start({ seed: 'hello' })));
    const before = storingWithClock({ 'cheat-timer': 2, 'cheat-pace': pace });
    const page = await sitAt(id, { ...PHONE, before });
    await tapLate(page, ms, async (moves) => {
      await page.keyboard.press('h');
      while (moves.length === 0) await page.clock.runFor(50);
    });
  },
);

slowBrowserTest.each(LATE_BY)(
  'with friends, a tap %i ms after the timer ends calls nobody',
  async (ms) => {
    const { code, players } = await dealt(
      1,
      { level: 'easy', seats: 6, callSeconds: 600 },
      server.call,
    );
    const [ada] = players;
    const { turn } = await json(ada.move(0, anyPlay(await ada.view())));
    const page = await open(`/t/${code}#${ada.token}`, { ...PHONE, ...STILL, before: stopClock });
    // To the page, a pass from elsewhere is the same as the server's timer.
    await tapLate(page, ms, () => ada.move(turn, 'pass'));
  },
);

slowBrowserTest(
  'a finger that is down holds the timer, and its call is shown even with no pauses',
  async () => {
    const { page, moves, spot } = await atFirstClaim();
    await page.mouse.move(...spot);
    await page.mouse.down();
    await page.clock.runFor(10_000);
    await page.mouse.up();
    await runUntil(page, '.recap');
    await textOf(page, '.recap').toMatch(/called: (a bluff|true)\. \w+ took \d+\./);
    expect(moves).toEqual(['call 1']);
  },
);

slowBrowserTest(
  'a finger that came down before a claim could be read does not call it',
  async () => {
    const { id } = await json(api.move(await api.start({ seed: 'hello' })));
    const page = await sitAt(id, { before: storingWithClock() });
    await runUntil(page, '.calling');
    const moves = movesOf(page);
    await page.mouse.move(...(await middleOf(page.locator('.calling'))));
    await page.mouse.down();
    await runUntil(page, ARMED);
    await page.mouse.up();
    await page.keyboard.press('p');
    await expect.poll(() => moves).toEqual(['pass 1']);
  },
);

slowBrowserTest('a call that fails is never replaced by the timer’s pass', async () => {
  const { page, moves } = await atFirstClaim();
  await page.route('**/moves', (route) => route.abort(), { times: 1 });
  await button(page, /^Cheat!/).tap();
  await page.locator('.problem').waitFor();
  await page.clock.runFor(10_000);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await runUntil(page, '.ask:has-text("Heron claims")');
  expect(moves).toEqual(['call 1', 'call 1']);
});

slowBrowserTest.each(['the deal', 'a call', 'a pick-up'])(
  'when the network is cut at %s, every card is drawn once it is back',
  async (moment) => {
    const { code, players } = await dealt(2, { seats: 3, callSeconds: 600 }, server.call);
    const [ada, bo] = players;
    const page = await open(`/t/${code}#${bo.token}`, {
      ...FLAKY,
      before: (it) =>
        moment === 'the deal' && it.route(/\/api\/|\.svg/, (route) => route.abort(), { times: 2 }),
    });
    await ada.move(0, anyPlay(await ada.view()));
    await armed(page);
    if (moment === 'a call') await page.context().setOffline(true);
    await button(page, /^Cheat!/).tap();
    if (moment === 'a pick-up') await page.locator('.stamp').waitFor();
    if (moment !== 'the deal') {
      await page.context().setOffline(true);
      await page.getByText('Reconnecting…').waitFor();
      await page.context().setOffline(false);
    }
    await page.locator('.ranks').waitFor();
    const { hand, events } = await bo.view();
    expect(events[0].call.caller).toBe(1);
    await expect.poll(() => cardsIn(page, '.hand')).toEqual(hand);
    const undrawn = (all) => all.filter((face) => face.getBBox().width === 0).length;
    expect(await page.locator('.card-room use').evaluateAll(undrawn)).toBe(0);
  },
);
