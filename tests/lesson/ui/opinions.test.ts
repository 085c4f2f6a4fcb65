import { expect } from 'vitest';
import { browserTest, button, expectInView, textOf, useSite } from '../../support/browser.ts';
import { pick, refresh, SMALL_PHONE } from '../../support/class-pages.ts';
import { makeClass } from '../../support/classes.ts';

const { open, server } = useSite({ backForwardCache: true });

async function pupilAt(stage, step = 0) {
  const room = await makeClass({}, server.call);
  await room.moveTo(stage, step);
  const page = await open(room.invite, { ...SMALL_PHONE, failedRequests: true });
  await page.locator('h2').waitFor();
  const opinions = () => expect.poll(async () => (await room.summary()).opinions);
  async function show(...slide) {
    await room.moveTo(...slide);
    await refresh(page);
  }
  return { room, page, opinions, show };
}

async function whileOffline(page, work) {
  await page.context().setOffline(true);
  await work();
  await textOf(page, '.banner').toBe('Reconnecting…');
  await page.context().setOffline(false);
  await textOf(page, '.banner').toBe('');
}

browserTest('of the votes made offline, the last one counts', async () => {
  const { page, opinions } = await pupilAt('waiting');
  await whileOffline(page, async () => {
    await button(page, 'Yes').dblclick();
    await button(page, 'No').tap();
    await textOf(page, '[aria-pressed=true]').toBe('No');
  });
  await opinions().toMatchObject({ fair: 0, unfair: 1 });
  await page.reload();
  await textOf(page, '[aria-pressed=true]').toBe('No');
});

browserTest('votes made offline are counted before the deal that followed them', async () => {
  const { room, page } = await pupilAt('you-first');
  await pick(page, 'RBR');
  await whileOffline(page, async () => {
    for (const name of ['Yes', 'No', 'Play ten']) await button(page, name).tap();
  });
  await page.locator('.ten-results').waitFor();
  expect((await room.summary()).opinions).toMatchObject({ fair: 0, unfair: 1 });
});

browserTest('a prediction stays made through every kind of Back, and is marked wrong', async () => {
  const { page, opinions, show } = await pupilAt('reveal', 1);
  await pick(page, 'RBR');
  await whileOffline(page, () => button(page, 'That is my guess').dblclick());
  await textOf(page, '.guess').toBe('Your guess: RBR ');
  await page.goto('/privacy');
  await page.goBack({ waitUntil: 'commit' });
  await textOf(page, '.guess').toBe('Your guess: RBR ');
  await page.reload();
  await show('reveal', 2);
  await textOf(page, '.guess').toBe('Your guess: RBR Not this time. Its answer is BBR.');
  await expectInView(page.locator('.guess'));
  await show('reveal', 1);
  await textOf(page, '.guess').toBe('Your guess: RBR ');
  await opinions().toMatchObject({ predicted: 1, right: 0 });
});

browserTest('the teacher’s Back does not ask a pupil who has seen the rule', async () => {
  const { room, page, show } = await pupilAt('reveal', 1);
  await (await room.join()).predict('BBR');
  await show('reveal', 2);
  await textOf(page, 'h2').toBe('The rule');
  await show('reveal', 1);
  await textOf(page, 'h2').toBe('Look up');
});
