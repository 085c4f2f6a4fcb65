import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { addWin, storedWins } from '../../../src/cheat/ui/scores/wins.ts';
import { json } from '../../support/api.ts';
import {
  browserTest,
  button,
  expectAccessible,
  link,
  PHONE,
  textOf,
} from '../../support/browser.ts';
import { plant, wonSteps } from '../../support/cheat.ts';
import { storing, useSoloGame } from '../../support/cheat-solo.ts';

const { open, api, viewOf } = useSoloGame();
const wonView = async () => viewOf(await plant(wonSteps().at(-1)));

beforeEach(() => {
  const stored = new Map();
  const localStorage = { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) };
  vi.stubGlobal('window', { localStorage }).stubGlobal('location', new URL('https://deal.test'));
});
afterEach(() => void vi.unstubAllGlobals());

test('a win is kept once, with the figures that its high score has', async () => {
  const view = await wonView();
  addWin(view);
  addWin(view);
  const { turns, cheats, largestCheat, permalink } = await json(api.save(view.id, 'Ada'));
  const replay = new URL(permalink).pathname;
  expect(storedWins()).toMatchObject([{ turns, cheats, largestCheat, replay }]);
});

test('only the latest hundred are kept', async () => {
  const view = await wonView();
  for (let n = 0; n <= 100; n++) addWin({ ...view, permalink: `/cheat/replay/${n}` });
  expect(storedWins()).toHaveLength(100);
  expect(storedWins()[0].replay).toBe('/cheat/replay/100');
});

browserTest('the scores page lists them while the server cannot be reached', async () => {
  const view = await wonView();
  addWin({ ...view, permalink: '' });
  addWin(view);
  const damaged = [null, 7, { level: 'easy' }, { ...storedWins()[0], rules: { claims: 'x' } }];
  async function before(page) {
    await storing({ 'cheat-wins': [...storedWins(), ...damaged] })(page);
    await page.route('**/api/**', (route) => route.abort());
  }
  const page = await open('/cheat/scores?level=hard', { ...PHONE, before, failedRequests: true });
  await textOf(page, '.problem').toContain('cannot be reached');
  await expect
    .poll(() => page.locator('.scores td:last-child').allTextContents())
    .toEqual([expect.stringMatching(/^Watch/), 'Too long for a link']);
  expect(await link(page, 'Watch').getAttribute('href')).toBe(new URL(view.permalink).pathname);
  await expectAccessible(page);

  await page.unroute('**/api/**');
  await button(page, 'Try again').click();
  await textOf(page, '.panel').toContain('No scores at the hard level');
});
