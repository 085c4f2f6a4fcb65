import { expect } from 'vitest';
import { RULES_V1 } from '../../../src/cheat/house-rules.ts';
import { KEYS } from '../../../src/cheat/ui/play/keys.tsx';
import { untilOut } from '../../../src/cheat/ui/play/room.tsx';
import { describeTurn } from '../../../src/cheat/ui/wording.ts';
import { json } from '../../support/api.ts';
import {
  browserTest,
  button,
  expectAccessible,
  expectInView,
  PHONE,
  STILL,
  slowBrowserTest,
} from '../../support/browser.ts';
import { plant } from '../../support/cheat.ts';
import { answerTo, heardOn, listening, PROMPT, playByEar } from '../../support/cheat-ear.ts';
import {
  runUntil,
  stepWhere,
  storing,
  storingWithClock,
  useSoloGame,
} from '../../support/cheat-solo.ts';
import { databaseOf } from '../../support/storage.ts';
import { hurry } from '../../support/table-pages.ts';
import { anyPlay, dealt, gather } from '../../support/tables.ts';

const { api, open, server, sitAt, viewOf } = useSoloGame();
const UNHURRIED = { playSeconds: 600, callSeconds: 600 };
/** The hand is 3H 4D 4S 4C 5H 6D 7S 8H 8D 8C QH QD QS. */
const hello = () => api.start({ seed: 'hello' });
const helloAtCall = async () => json(api.move(await hello()));
const heard = (page) => expect.poll(() => heardOn(page));

async function listenAt(id, settings, options) {
  const page = await sitAt(id, { before: listening(storing(settings)), ...options });
  await heard(page).toContainEqual(expect.stringMatching(PROMPT));
  return page;
}

const inHaste = (settings) => async (page) => {
  await storing(settings)(page);
  await hurry(page);
};

/** All that a seat should hear of a game, in order, with each prompt reduced to its kind. */
function scriptOf({ events, seats, seat }, people) {
  const seating = { players: seats, viewer: seat };
  const out = events.findIndex((it) => it.seat === seat && it.place);
  const turns = untilOut(events, people).flatMap((event, index) => {
    const [play, ...rest] = describeTurn(event, seating);
    if (event.seat === seat) return ['(play)', play, ...rest];
    const mayCall = event.count > 0 && (out < 0 || index < out);
    return mayCall ? [play, '(call)', ...rest] : [play, ...rest];
  });
  return ['The cards are dealt.', ...turns, 'The game is over.'];
}

/** Leaves out the answers to the player's own keys. */
function unprompted(lines) {
  return lines
    .filter((line) => !/^(You hold \d|Ready to )/.test(line))
    .map((line) => (line.startsWith('Your turn') ? '(play)' : line))
    .map((line) => (PROMPT.test(line) ? '(call)' : line.replace('is quicker, and ', '')));
}

slowBrowserTest.each([
  ['Cheat with no pauses', 'adjacent', 0],
  ['Bluff with no pauses', 'same', 0],
  ['Bluff with pauses', 'same', 800],
])(
  'alone, a game of %s is played by ear, and each event is heard once',
  async (_, claims, pace) => {
    const { id } = await api.start({ seed: 'by-ear', level: 'easy', seats: 3, claims });
    const page = await sitAt(id, { before: listening(inHaste({ 'cheat-pace': pace })) });
    const lines = await playByEar(page);
    expect(unprompted(lines)).toEqual(scriptOf(await viewOf(id), [0]));
    expect(lines.join(' ')).toMatch(/calls?\. It was .* takes? \d+ cards?\..* out, in first place/);
    if (claims === 'same') expect(lines.join(' ')).toContain('leaves the game');
  },
);

slowBrowserTest(
  'with friends, a game is played by ear, and each event is heard once',
  { timeout: 300_000 },
  async () => {
    const terms = { seats: 3, level: 'easy', claims: 'same', ends: 'first-out', ...UNHURRIED };
    const { code, players } = await gather(2, terms, server.call);
    const tables = (await databaseOf()).updateTable('cheat_tables');
    await tables.set({ seed: 'by-ear' }).where('code', '=', code).execute();
    await players[0].ask('POST', '/start');
    const options = { ...STILL, before: listening(inHaste()) };
    const pages = await Promise.all(
      players.map(({ token }) => open(`/t/${code}#${token}`, options)),
    );
    for (const page of pages) await heard(page).toContain('The cards are dealt.');
    // A call ends everyone's chance to answer. So that there is no race, only Ada calls, and last.
    async function afterBo() {
      await expect.poll(() => players[1].view()).not.toMatchObject({ awaiting: 'call' });
      return true;
    }
    const games = await Promise.all([
      playByEar(pages[0], afterBo),
      playByEar(pages[1], async () => false),
    ]);
    for (const [seat, lines] of games.entries())
      expect(unprompted(lines)).toEqual(scriptOf(await players[seat].view(), [0, 1]));
  },
);

browserTest('a first game’s hints follow the prompts, once each', async () => {
  const page = await listenAt((await hello()).id, { 'cheat-hints': [], 'cheat-timer': 10 });
  // The timer stands still in a hidden tab.
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await answerTo(page, '4');
  await answerTo(page, 'l', /^Doubt it/);
  await answerTo(page, 'p', PROMPT);
  await page.keyboard.press('h');
  await heard(page).toContain('The timer is held.');
  expect((await heardOn(page)).map((line) => line.split(' ', 2).join(' '))).toEqual([
    ...['The cards', 'Your turn.', 'Empty your', 'Ready to', 'You claim', 'Nobody calls.'],
    ...['Badger claims', 'Call or', 'Doubt it?', 'Nobody calls.', 'Heron claims', 'Call or'],
    'The timer',
  ]);
});

browserTest('a key reads out part of the table, as often as it is pressed', async () => {
  const page = await listenAt((await helloAtCall()).id, {}, PHONE);
  const before = (await heardOn(page)).length;
  const answers = [];
  for (const key of 'yytrew') answers.push(await answerTo(page, key));
  expect(answers).toMatchInlineSnapshot(`
    [
      "You hold 13 cards: one three, three fours, one five, one six, one seven, three eights and three queens.",
      "You hold 13 cards: one three, three fours, one five, one six, one seven, three eights and three queens.",
      "The pile has 3 cards.",
      "Badger last claimed three sevens.",
      "You have 13 cards. Badger has 10 cards. Heron has 13 cards. Otter has 13 cards.",
      "Call or pass?",
    ]
  `);

  // A screen reader's double tap is a click, wherever the button is drawn.
  for (const control of await button(page, /^Read out/).all()) await control.dispatchEvent('click');
  await expect
    .poll(async () => (await heardOn(page)).slice(before))
    .toEqual([...answers, ...answers.slice(1)]);
  await button(page, /^Read out the pile/).focus();
  await expectInView(button(page, /^Read out the pile/));
  await expectAccessible(page);
});

browserTest('asking for a reading holds the timer', async () => {
  const { id } = await helloAtCall();
  const page = await sitAt(id, { before: storingWithClock({ 'cheat-timer': 2 }) });
  await runUntil(page, '.passing');
  await page.keyboard.press('p');
  await runUntil(page, '.ask:has-text("Heron claims")');
  await page.keyboard.press('y');
  await page.clock.runFor(10_000);
  expect(await button(page, /^Hold/).getAttribute('aria-pressed')).toBe('true');
  expect((await viewOf(id)).step).toBe(2);
});

browserTest('a rank’s key chooses cards, and says what came of it', async () => {
  const page = await listenAt((await api.start({ seed: 'hello', claims: 'ascending' })).id);
  for (const [key, answer] of [
    ['l', 'No cards are chosen.'],
    ['a', 'Choose cards to claim as aces.'],
    ['0', 'You hold no tens.'],
    ['3', 'Ready to bluff one ace, with one three.'],
    ['3', 'You hold no more threes.'],
    ['q', 'Ready to bluff two aces, with one three and one queen.'],
    ['Q', 'Ready to bluff three aces, with one three and two queens.'],
    ['q', 'Ready to bluff four aces, with one three and three queens.'],
    ['4', 'You can lay 4 cards at most. Put one back first.'],
    ['x', 'No cards are chosen.'],
  ])
    expect(await answerTo(page, key)).toBe(answer);
});

browserTest('the focus stays where a screen reader passes keys on', async () => {
  const page = await listenAt((await hello()).id);
  const focused = page.getByRole('application').locator(':focus');
  await page.keyboard.press('ArrowRight');
  expect(await focused.getAttribute('aria-label')).toContain('three of hearts');
  expect(await answerTo(page, 'Space')).toBe('Ready to lay one three.');
  await answerTo(page, 'l', PROMPT);
  expect(await focused.getAttribute('aria-label')).toBe('Moves');
});

slowBrowserTest(
  'Settings and the instructions list every key, and a sheet takes no move',
  async () => {
    const { id } = await helloAtCall();
    const page = await listenAt(id);
    const listed = () => expect.poll(() => page.locator('.key-list dd').allTextContents());
    const all = Object.values(KEYS).map(({ does }) => does);
    for (const show of [() => page.keyboard.press('?'), () => button(page, 'Settings').click()]) {
      await show();
      await listed().toEqual(all);
      expect(await page.locator('dialog kbd').allTextContents()).toContain('S');
      await page.keyboard.press('p');
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await listed().toEqual([]);
    }
    expect((await viewOf(id)).step).toBe(1);
    await page.goto('/cheat/instructions');
    await listed().toEqual(all);
  },
);

browserTest('a long run of turns that goes by at once is counted, and not read out', async () => {
  const isNearlyOut = ({ open, placed, hands, pile }) =>
    !open && placed.length === 0 && hands[0].length === 1 && pile.length === 0;
  const id = await plant(stepWhere(isNearlyOut, { rules: { ...RULES_V1, seats: 6 } }));
  const page = await listenAt(id);
  await playByEar(page);
  await button(page, 'Watch the rest').click();
  await heard(page).toContainEqual(expect.stringMatching(/^\d+ turns went by\.$/));
});

browserTest(
  'with friends, a move is heard through an open sheet, and so is being away',
  async () => {
    const { code, players } = await dealt(2, UNHURRIED, server.call);
    const [ada, bo] = players;
    const page = await open(`/t/${code}#${bo.token}`, { ...STILL, before: listening(hurry) });
    await heard(page).toEqual(['The cards are dealt.']);
    await button(page, 'Settings').click();
    await ada.move(0, anyPlay(await ada.view()));
    await heard(page).toEqual(['The cards are dealt.', 'Ada claims one ace.', 'Call or pass?']);
    await bo.ask('POST', '/away');
    await heard(page).toContainEqual(expect.stringContaining('You are marked as away'));
  },
);

browserTest('with friends, a player is warned when their time is nearly up', async () => {
  const { code, players } = await dealt(2, UNHURRIED, server.call);
  const before = listening((it) => it.clock.install());
  const page = await open(`/t/${code}#${players[0].token}`, { ...STILL, before });
  await heard(page).toContain('Your turn. Claim any rank.');
  expect(await heardOn(page)).not.toContain('Your time is nearly up.');
  await page.clock.setFixedTime((await page.evaluate(() => Date.now())) + 600_000);
  await heard(page).toContain('Your time is nearly up.');
});
