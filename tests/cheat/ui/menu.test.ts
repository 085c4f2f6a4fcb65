import { expect } from 'vitest';
import {
  browserTest,
  button,
  expectInView,
  follow,
  link,
  PHONE,
  radio,
  STILL,
  textOf,
} from '../../support/browser.ts';
import { useSoloGame } from '../../support/cheat-solo.ts';
import { gather } from '../../support/tables.ts';

const { open, server, viewOf } = useSoloGame();

async function menuAt(path, options) {
  const page = await open(path, { ...STILL, ...options });
  await page.locator('[data-hydrated]').waitFor();
  return page;
}

async function followTo(page, name) {
  await follow(link(page, name));
  await page.locator('[data-hydrated]').waitFor();
}

async function start(page) {
  await button(page, 'Start the game').click();
  await page.waitForURL(/table#/);
  return viewOf(page.url().split('#')[1]);
}

browserTest('what a party implies is undone with it, even after a reload', async () => {
  const page = await menuAt('/cheat?level=expert');
  await page.getByText('Players, packs and seed').click();
  await radio(page, '10').check();
  await textOf(page, 'form summary').toBe('10 players, first out wins');
  await page.reload();
  await radio(page, '4').check();
  expect(await start(page)).toMatchObject({ level: 'expert', ranked: true });
});

browserTest('an ending that was chosen outlasts a party', async () => {
  const page = await menuAt('/cheat?ends=first-out');
  for (const seats of ['10', '4']) await radio(page, seats).check();
  await textOf(page, 'form summary').toBe('First out wins');
});

browserTest('the instructions lead back to all that was chosen', async () => {
  const page = await menuAt('/cheat?level=expert&seats=10&seed=monday');
  await followTo(page, 'Instructions');
  await followTo(page, 'How to play Bluff');
  await followTo(page, /^Play Bluff/);
  for (const name of ['4', /^Cheat/]) await radio(page, name).check();
  await textOf(page, 'form summary').toBe('A chosen seed');
  expect(await radio(page, /^Expert/).isChecked()).toBe(true);
});

browserTest('a table’s experts come back with rules that they play', async () => {
  const { code, players } = await gather(1, { level: 'expert' }, server.call);
  const page = await open(`/t/${code}#${players[0].token}`, STILL);
  const terms = () => expect.poll(() => players[0].view());
  await radio(page, /^Bluff/).check();
  await terms().toMatchObject({ level: 'hard', rules: { claims: 'same' } });
  await radio(page, /^Cheat/).check();
  await terms().toMatchObject({ level: 'expert', rules: { claims: 'adjacent' } });
});

browserTest('the Start button covers no level, and shows once they are passed', async () => {
  const page = await menuAt('/cheat', { ...PHONE, viewport: { width: 390, height: 664 } });
  const [levels, go] = [page.locator('.levels'), button(page, 'Start the game')];
  const { y, height } = await levels.boundingBox();
  expect((await go.boundingBox()).y).toBeGreaterThan(y + height);
  await levels.evaluate((it) => it.scrollIntoView({ block: 'center' }));
  await expectInView(go);
});
