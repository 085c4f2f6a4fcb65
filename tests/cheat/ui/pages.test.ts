import { expect } from 'vitest';
import { addressOf } from '../../../src/cheat/store/games.ts';
import { addScores, setHidden } from '../../../src/cheat/store/scores.ts';
import {
  browserTest,
  button,
  cardsIn,
  expectAccessible,
  expectInView,
  follow,
  link,
  PHONE,
  radio,
  STILL,
  slowBrowserTest,
  textOf,
} from '../../support/browser.ts';
import { plant, wonSteps } from '../../support/cheat.ts';
import { movePlainly, savedView, storing, useSoloGame } from '../../support/cheat-solo.ts';
import { CLASSROOM } from '../../support/chromium.ts';
import { databaseOf } from '../../support/storage.ts';
import { sample } from '../../support/suite.ts';

const { open, server, sitAt } = useSoloGame();
const WON = wonSteps().at(-1);

slowBrowserTest(
  'a whole game with house rules over plain HTTP makes no request, from the menu to its replay and back',
  async () => {
    const menu = `${server.origin.replace('localhost', CLASSROOM)}/cheat`;
    const page = await open(menu, { ...STILL, ...PHONE, before: storing() });
    await page.getByRole('radio', { name: 'Easy' }).check();
    await page.getByText('Players, packs and seed').click();
    await radio(page, '6').check();
    await expectAccessible(page);
    for (const name of ['3', /^I Doubt It/, 'The first is out']) await radio(page, name).check();
    await page.getByLabel('Seed').fill('house');
    await button(page, 'Start the game').dblclick({ delay: 50 });
    const { rules } = await savedView(page);
    expect(rules).toEqual({ seats: 3, packs: 1, claims: 'ascending', ends: 'first-out' });
    const requests = [];
    await page.locator('.hand button').first().waitFor();
    page.context().on('request', (request) => requests.push(new URL(request.url()).pathname));
    while (await movePlainly(page));
    await page.getByText('Standings and the seed').click();
    await page.getByText('The seed was house.').waitFor();
    // A browser asks for the icon again whenever the address changes.
    expect(requests.filter((path) => path !== '/favicon.svg')).toEqual([]);
    const won = Number((await page.locator('dialog h2').textContent()) === 'You win!');
    await expectAccessible(page);

    await follow(link(page, 'Replay'));
    await textOf(page, '.narration').toContain('is out, in first place');
    await expectAccessible(page);
    await page.getByRole('slider', { name: 'Turn', exact: true }).fill('0');
    await expect.poll(async () => new Set(await cardsIn(page, '.open-hands')).size).toBe(52);
    await follow(link(page, 'Try this deal'));
    await textOf(page, 'form summary').toBe('3 players, first out wins, a chosen seed');
    expect(await radio(page, /^I Doubt It/).isChecked()).toBe(true);
    await textOf(page, '.level').toContain(`Won ${won} of 1`);
    await textOf(page, '.saved b').toBe(won ? 'Won' : 'Lost');
    expect(await page.locator('.saved li').count()).toBe(1);
  },
);

slowBrowserTest(
  'a win is saved by its owner alone, stays saved, and names its replay until hidden',
  async () => {
    const id = await plant(wonSteps('normal').at(-1));
    const page = await sitAt(id, PHONE);
    await textOf(page, '.summary').toMatch(/^Out in \d+ turns, counting everyone’s/);
    await button(page, 'Save').click();
    await textOf(page, '[role=alert]').toBe('Type a name to go beside your score.');
    await expectAccessible(page);

    const friend = await open(page.url(), STILL);
    await textOf(friend, '.replay-notes h2').toBe('Player wins');
    expect(page.url() + friend.url()).not.toContain(id);
    expect(await page.getByLabel('Share this game').inputValue()).toBe(friend.url());
    const picture = await server.call(`${friend.url()}.png`);
    expect([picture.status, picture.headers.get('content-type')]).toEqual([200, 'image/png']);

    await page.reload();
    await page.getByLabel('Your name').fill('<b>Zoë</b>');
    await button(page, 'Save').click();
    await follow(link(page, 'See the high scores'));
    await textOf(page, '.panel [role=status]').toBe('1 to 1 of 1 at the normal level');
    await page.goBack();
    await textOf(page, '.score-form').toContain('Saved as <b>Zoë</b>, at number 1.');
    await friend.reload();
    await textOf(friend, '.replay-notes h2').toBe('<b>Zoë</b> wins');
    await setHidden(await databaseOf(), { address: addressOf(id), level: 'normal', hidden: true });
    await friend.reload({ waitUntil: 'networkidle' });
    await textOf(friend, '.replay-notes h2').toBe('Player wins');

    await button(page, 'Play again').click();
    await textOf(page, '.ask').toContain('Your lead');
    await page.goBack();
    await textOf(page, 'dialog h2').toBe('You win!');
  },
);

browserTest(
  'Forget asks before it drops an unsaved win, and a double click drops one game',
  async () => {
    const note = (id, result) => ({
      id,
      level: 'easy',
      turns: 9,
      finished: true,
      date: '2026-01-01',
      result,
    });
    const lost = { place: null, isScoreOwed: false };
    const settings = {
      'cheat-games': [note('a', lost), note('b', lost), note('from an older release')],
    };
    const page = await sitAt(await plant(WON), { settings });
    await page.locator('dialog').waitFor();
    await page.goto('/cheat');
    const states = () => page.locator('.saved b').allTextContents();
    await expect.poll(states).toEqual(['Won, score not saved', 'Lost', 'Lost', 'Finished']);
    const questions = [];
    page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.dismiss());
    await button(page, 'Forget').first().click();
    await button(page, 'Forget').nth(1).dblclick();
    expect(questions).toEqual([expect.stringContaining('not saved your score')]);
    await page.reload();
    await expect.poll(states).toEqual(['Won, score not saved', 'Lost', 'Finished']);
  },
);

slowBrowserTest('high scores sort, search and page', async () => {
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
  await page.locator('.scores tbody tr').last().scrollIntoViewIfNeeded();
  await expectInView(page.locator('.scores thead'));
  await button(page, 'Next').click();
  await textOf(page, '.scores tbody th').toMatch(/^21\. Núm 21/);
  await expectAccessible(page);
  await radio(page, 'Most cheats').check();
  await textOf(page, '.scores tbody th').toMatch(/^1\. Núm 25/);
  await page.getByLabel('Search by name').fill('num 7');
  await textOf(page, '.panel [role=status]').toBe('1 to 1 of 1 at the hard level');
  await textOf(page, '.scores tbody th').toMatch(/^19\. Núm 7/);
  await radio(page, 'Normal').check();
  await textOf(page, '.panel [role=status]').toContain('No name matches that at the normal level');
  await page.goto('/cheat/scores?level=hard&offset=100');
  await textOf(page, '.panel [role=status]').toContain('21 to 25 of 25');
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
    const id = await plant(WON);
    // Stands in for the CDN, with a copy from before the win.
    const before = (page) =>
      page.route(/freshness=recent/, (route) => route.fulfill({ json: { scores: [], total: 0 } }));
    const page = await open('/cheat/scores?level=easy', { ...STILL, before });
    await textOf(page, '.panel [role=status]').toContain('No scores at the easy level yet');
    await button(page, 'Refresh').click();
    await textOf(page, '.scores tbody th').toMatch(/^1\. Quick/);

    await page.goto(`/cheat/table#${id}`);
    await page.getByLabel('Your name').fill('Newcomer');
    await button(page, 'Save').click();
    await follow(link(page, 'See the high scores'));
    await textOf(page, '.scores [aria-current] th').toMatch(/^2\d\. Newcomer/);
    await page.setViewportSize({ width: 360, height: 400 });
    await page.goto('/cheat/scores');
    await expectInView(page.locator('.scores [aria-current] th'));
    const [{ turns }] = await page.evaluate(() =>
      JSON.parse(localStorage['same-deal:cheat-games']),
    );
    await textOf(page, '.scores [aria-current] td').toBe(String(turns));
  },
);

browserTest.each(
  sample([
    ['/cheat', 'Seed', /^Expert/],
    ['/cheat/friends', 'Your name', '120 s'],
    ['/class', 'Title', 'Cards'],
  ]),
)('%s keeps what was chosen through a reload and Back', async (path, label, choice) => {
  const page = await open(path, STILL);
  const [field, option] = [page.getByLabel(label), radio(page, choice)];
  const unfold = () =>
    page.evaluate(() => document.querySelector('form details')?.toggleAttribute('open', true));
  const chosen = async () => {
    await unfold();
    return [await field.inputValue(), await option.isChecked()];
  };
  await unfold();
  await field.fill('Zoë');
  await option.check();
  await page.reload();
  expect(await chosen()).toEqual(['Zoë', true]);
  await page.goto('/odds');
  await page.goBack();
  expect(await chosen()).toEqual(['Zoë', true]);
  await page.goto('/odds');
  await page.goto(path);
  expect(await chosen()).toEqual(['', false]);
});
