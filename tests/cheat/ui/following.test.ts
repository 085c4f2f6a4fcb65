import { expect } from 'vitest';
import { RULES_V1 } from '../../../src/cheat/house-rules.ts';
import { range } from '../../../src/shared/lists.ts';
import { json } from '../../support/api.ts';
import { browserTest, PHONE, STILL, slowBrowserTest, textOf } from '../../support/browser.ts';
import { plant, stepsOf } from '../../support/cheat.ts';
import {
  gameHolding,
  runUntil,
  stepWhere,
  stopClock,
  useSoloGame,
} from '../../support/cheat-solo.ts';
import { anyPlay, dealt, finish, gather, seatAt } from '../../support/tables.ts';

// These check that someone who watches the felt can follow the game.

const { open, server, sitAt } = useSoloGame();
const SMALL = { ...PHONE, ...STILL, viewport: { width: 360, height: 640 } };
const UNHURRIED = { playSeconds: 600, callSeconds: 600 };
const seated = ({ code, token }, options) => open(`/t/${code}#${token}`, { ...SMALL, ...options });

browserTest.each([
  ['a discarded pile', (turn) => turn.discarded, /Everyone skipped, so \d+ cards? left the game/],
  ['someone going out', (turn) => turn.place, /is out, in first place/],
])('with no pauses, the felt tells of %s', async (_, happens, words) => {
  const rules = { ...RULES_V1, claims: 'same' };
  const step = stepWhere(({ turns }) => turns.length > 0 && happens(turns.at(-1)), { rules });
  const page = await sitAt(await plant(step), { ...SMALL, settings: { 'cheat-hints': [] } });
  await textOf(page, '.narration').toMatch(words);
});

browserTest('Down and Up keep to a column, in rows of 8, 8, 10 and 8 cards', async () => {
  const page = await sitAt(await plant(gameHolding(34, 3, 'play')), SMALL);
  const cards = page.locator('.hand button');
  await cards.first().waitFor();
  const placeOfFocus = () =>
    page.locator('.hand li:focus-within').evaluate((it) => it.style.translate.match(/[\d.]+/g));
  for (const start of range(6)) {
    await cards.nth(start).focus();
    const places = [await placeOfFocus()];
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowUp', 'ArrowUp']) {
      await page.keyboard.press(key);
      places.push(await placeOfFocus());
    }
    expect(new Set(places.map(([, y]) => y)).size).toBe(4);
    // Cards are at least 27 px apart, so the nearest is less than a card away.
    for (const [x] of places) expect(Math.abs(x - places[0][0])).toBeLessThan(27);
    expect(places.at(-1)).toEqual(places[0]);
  }
});

browserTest('under reduced motion, nothing about the ending moves or fades', async () => {
  const page = await sitAt(await plant(stepsOf('still').at(-1)), SMALL);
  await page.locator('dialog').waitFor();
  const animationsOf = (dialog) =>
    [null, '::backdrop'].map((part) => getComputedStyle(dialog, part).animationName);
  expect(await page.locator('dialog').evaluate(animationsOf)).toEqual(['none', 'none']);
});

slowBrowserTest(
  'with friends, a call names its caller throughout, and its result waits for the cards',
  async () => {
    const { players } = await dealt(3, { seats: 3, claims: 'same', ...UNHURRIED }, server.call);
    const [ada, bo] = players;
    await ada.move(0, anyPlay(await ada.view()));
    const pages = [
      await seated(ada, { before: stopClock }),
      await seated(bo, { before: stopClock }),
    ];
    for (const page of pages) await runUntil(page, '[data-stage=laid]');
    const { events } = await json(bo.move(0, 'call'));
    const leader = events[0].call.cheat ? bo : ada;
    for (const page of pages) {
      // The clock only creeps until the news comes, or the poll could time out and skip the call.
      const shouts = () => page.clock.runFor(10).then(() => page.locator('.shout').count());
      await expect.poll(shouts).toBe(1);
      await page.clock.runFor(100);
      expect(await page.locator('.standby').textContent()).not.toMatch(/\w/);
      expect(await page.title()).not.toContain('Your turn');
      await runUntil(page, '.stamp');
      expect(await page.locator('.narration').textContent()).toMatch(/^(Bo|You) called/);
      expect(await page.locator('.caller[data-seat="1"]').count()).toBe(1);
      await runUntil(page, '.gain');
      expect(await page.locator('.narration').textContent()).toMatch(/^(Bo|You) called/);
    }
    await leader.move(1, anyPlay(await leader.view()));
    for (const page of pages) await runUntil(page, '[data-stage=laid] .recap:has-text("called")');
  },
);

/** Runs in the page: the letters of a name that no ellipsis can have replaced. */
function lettersShown(name) {
  const texts = name.children.length > 0 ? [...name.children] : [name];
  return texts
    .map((box) => {
      const edge = box.getBoundingClientRect().right - (box.scrollWidth > box.clientWidth ? 8 : -1);
      const letter = new Range();
      return [...box.textContent]
        .filter((_, index) => {
          letter.setStart(box.firstChild, index);
          letter.setEnd(box.firstChild, index + 1);
          return letter.getBoundingClientRect().right <= edge;
        })
        .join('');
    })
    .join('…');
}

slowBrowserTest.each([4, 10])(
  'at a table of %i, names that start alike show where they differ, from the lobby to the replay',
  async (seats) => {
    const terms = { seats, level: 'easy', ends: 'first-out', ...UNHURRIED };
    const { players, onlooker } = await gather(1, terms, server.call);
    const names = ['Alexander', 'Alexandra', 'Alexandra the Second'];
    for (const name of names)
      players.push(seatAt(await json(onlooker.ask('POST', '/players', { name })), server.call));
    const page = await seated(players[0]);
    async function expectToldApart(selectorFor) {
      const shown = [1, 2, 3].map((seat) => page.locator(selectorFor(seat)).evaluate(lettersShown));
      expect(await Promise.all(shown)).toEqual(
        [/^A.*…er$/, /^A.*…r?a$/, /^A.*… t/].map((it) => expect.stringMatching(it)),
      );
    }

    const inLobby = [2, 3, 4].map((place) => page.locator(`.people li:nth-child(${place}) bdi`));
    expect(await Promise.all(inLobby.map((it) => it.evaluate(lettersShown)))).toEqual(names);
    await players[0].ask('POST', '/start');
    await expectToldApart((seat) => `[data-seat="${seat}"] bdi`);
    expect(await page.getByRole('list', { name: 'Players' }).ariaSnapshot()).toContain(
      'Alexander ',
    );
    await page.goto((await finish(players)).permalink);
    await expectToldApart((seat) => `.open-hands li:nth-child(${seat + 1}) bdi`);
  },
);

browserTest('a long time is written out, and no time is shown while reconnecting', async () => {
  const { players } = await dealt(2, UNHURRIED, server.call);
  const page = await seated(players[0], { failedRequests: true });
  await textOf(page, '.move').toMatch(/cards(10|\d):\d\d$/);
  await page.context().setOffline(true);
  await page.getByText('Reconnecting…').waitFor();
  await textOf(page, '.move').toBe('Choose your cards?');
  await page.context().setOffline(false);
  await textOf(page, '.move').toMatch(/\d:\d\d$/);
});
