import { expect } from 'vitest';
import { describePar } from '../../../src/cheat/ui/daily/words.ts';
import { call, json } from '../../support/api.ts';
import {
  browserTest,
  button,
  expectAccessible,
  link,
  STILL,
  slowBrowserTest,
  textOf,
} from '../../support/browser.ts';
import { finishElsewhere, savedView, storing, useSoloGame } from '../../support/cheat-solo.ts';

const { open } = useSoloGame();

/** The menu, on a clock that the test sets. The dates are past, since the server keeps its own. */
const menuAt = (time, { path = '/cheat', ...options } = {}) =>
  open(path, {
    ...STILL,
    timezoneId: 'Europe/London',
    before: (page) => Promise.all([storing({})(page), page.clock.setFixedTime(time)]),
    ...options,
  });

async function begin(page, name = 'Play it') {
  await button(page, name).click();
  await page.waitForURL(/#local-/);
  await page.locator('.hand button').first().waitFor();
}

async function finish(page, choose) {
  const view = await finishElsewhere(page, choose);
  await textOf(page, '.par').toMatch(/par/i);
  return view;
}

async function play(page, choose) {
  await begin(page);
  return finish(page, choose);
}

const shared = (page) => page.locator('textarea').inputValue();
const losing = ({ awaiting, ranks, hand }) =>
  awaiting === 'call' ? { type: 'call' } : { type: 'play', rank: ranks[0], cards: [hand[0]] };

browserTest('a streak runs across midnight, and a second try changes nothing', async () => {
  const page = await menuAt('2026-03-01T12:00Z');
  await textOf(page, '.daily').toContain('Par: the expert');
  await play(page, losing);

  await page.clock.setFixedTime('2026-03-02T23:58Z');
  await page.goto('/cheat');
  await textOf(page, '.daily .badge').toBe('1-day streak');
  await begin(page);
  await page.goBack();
  await link(page, 'Carry on').click();
  await page.locator('.hand button').first().waitFor();
  await page.clock.setFixedTime('2026-03-03T00:07Z');
  const end = await finish(page, losing);
  expect(end.seed).toBe('daily-2026-03-02');
  const lines = await shared(page);
  expect(lines).toMatch(
    /^Same Deal: Cheat, 2 Mar 2026\n🃏 Lost with .*2-day streak\nhttp.*\/cheat\?daily=2026-03-02$/s,
  );
  expect(lines).not.toMatch(/replay|Badger|Heron|Otter/);
  await expectAccessible(page);

  await begin(page, 'Play it again');
  await textOf(page, '.top-bar p').toBe('The deal of 2 Mar 2026');
  expect((await finish(page)).seed).toBe(end.seed);
  await textOf(page, '.par').toContain('Only your first try');
  expect(await shared(page)).toBe(lines);

  await page.goto('/cheat');
  await textOf(page, '.daily .badge').toBe('2-day streak');
  await page.clock.setFixedTime('2026-03-04T00:00Z');
  await page.locator('.daily .badge').waitFor({ state: 'detached' });
});

browserTest('the result counts every call, though someone else made it first', async () => {
  const page = await menuAt('2026-03-01T12:00Z');
  const { events } = await play(page, losing);
  const claims = events.filter(({ seat }) => seat !== 0);
  expect(claims.some(({ call }) => call.caller !== 0)).toBe(true);
  const right = claims.filter(({ call }) => call.cheat).length;
  expect(await shared(page)).toContain(`${right} of ${claims.length} calls right`);
});

slowBrowserTest(
  'the page asks for the player’s own date, and keeps a streak over the date line',
  async () => {
    const west = await menuAt('2026-03-02T04:00Z', { timezoneId: 'America/Los_Angeles' });
    expect((await play(west)).seed).toBe('daily-2026-03-01');
    const storageState = await west.context().storageState();
    const east = await menuAt('2026-03-02T21:00Z', {
      timezoneId: 'Australia/Sydney',
      storageState,
    });
    await textOf(east, '.daily .badge').toBe('1-day streak');
    expect((await play(east)).seed).toBe('daily-2026-03-03');
    expect(await shared(east)).toContain('2-day streak');
  },
);

slowBrowserTest(
  'a friend’s link opens its own day, which adds to no streak if it is past',
  async () => {
    const page = await menuAt('2026-03-09T12:00Z', { path: '/cheat?daily=2026-03-02' });
    await textOf(page, '.daily h2').toBe('The deal of 2 Mar 2026');
    await expectAccessible(page);
    expect((await play(page)).seed).toBe('daily-2026-03-02');
    await textOf(page, '.par').toContain('your streak is unchanged');
    await page.goto('/cheat');
    await page.getByText('Earlier days').click();
    await textOf(page, '.days li:last-child').toMatch(/^2 Mar 2026 (Won|Lost)/);
    expect(await page.locator('.daily .badge').count()).toBe(0);
  },
);

slowBrowserTest(
  'a day that is not out says so, and today’s par is worked out here if the server cannot be reached',
  async () => {
    const page = await menuAt('2026-03-09T12:00Z', {
      path: '/cheat?daily=2999-01-01',
      failedRequests: true,
    });
    await textOf(page, '.daily .problem').toContain('is not out yet');
    expect(await button(page, 'Play it').isDisabled()).toBe(true);
    await page.route('**/api/cheat/daily*', (route) => route.abort());
    await link(page, 'Go to today’s deal').click();
    const { par } = await json(call('/api/cheat/daily?date=2026-03-09'));
    await textOf(page, '.daily').toContain(describePar(par));
    await begin(page);
    expect((await savedView(page)).seed).toBe('daily-2026-03-09');
  },
);
