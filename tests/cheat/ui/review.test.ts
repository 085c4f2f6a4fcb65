import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { assets } from '#assets';
import { careful } from '../../../bench/rivals.ts';
import { seededStream } from '../../../src/cards/stream.ts';
import { json } from '../../support/api.ts';
import {
  browserTest,
  expectAccessible,
  expectInView,
  follow,
  link,
  PHONE,
  radio,
  slowBrowserTest,
  textOf,
} from '../../support/browser.ts';
import { plant, stepsOf } from '../../support/cheat.ts';
import { useSoloGame } from '../../support/cheat-solo.ts';
import { dealt, finish } from '../../support/tables.ts';

const { open, server, sitAt, viewOf } = useSoloGame();
const send = (...args) => server.call(...args);

/** Lies only when forced, and calls every claim of two cards. */
const choose = (view) =>
  view.awaiting === 'play'
    ? { type: 'play', ...careful.play(view, seededStream('rash', String(view.step))) }
    : { type: view.claim.count === 2 ? 'call' : 'pass' };
const LOST = stepsOf('rash', { level: 'expert', choose }).at(-1);

browserTest('the ending leads to the review, and a mistake to its turn and back', async () => {
  const id = await plant(LOST);
  const { reviews } = await json(send(`${(await viewOf(id)).permalink}.json`));
  const [worst] = reviews[0].mistakes;
  const page = await sitAt(id, PHONE);
  await follow(link(page, 'Review my game'));
  await expectInView(page.locator('.review h2'));
  await textOf(page, '.reason').toBe(worst.reason);
  expect(await page.locator('.mistakes > li').count()).toBe(3);
  await expectAccessible(page);

  const turn = page.locator('.mistakes a').first();
  await turn.evaluate((it) => it.scrollIntoView({ block: 'center' }));
  await turn.click();
  await textOf(page, '.scrubber').toContain(`Turn ${worst.turn} of`);
  await expectInView(page.locator('.narration'));
  await page.goBack();
  await expectInView(turn);

  await page.getByRole('slider', { name: 'Chance of coming first' }).fill('0');
  await textOf(page, '.win-chart figcaption').toMatch(/^\d+% at the deal/);
  await radio(page, 'Cobra').check();
  await page.reload();
  await textOf(page, '.review h2').toBe('Cobra’s game, reviewed');
});

slowBrowserTest('a game among friends is reviewed for the seat in the link', async () => {
  const rules = { level: 'expert', seats: 3, claims: 'ascending' };
  const { permalink } = await finish((await dealt(2, rules, send)).players);
  const page = await open(`${permalink}#review=1`);
  await textOf(page, '.review h2').toBe('Bo’s game, reviewed');
  await expectInView(page.locator('.review h2'));
  await textOf(page, '.log .hint').toMatch(
    /^(Estimate for Bo: .*% likely|Bo could prove it) a bluff/,
  );
  await page.goto(`${permalink}#review=7`);
  await textOf(page, '.review h2').toBe('Ada’s game, reviewed');
  await page.goto(`${permalink}?seat=1`);
  await link(page, 'Review').click();
  await textOf(page, '.review h2').toBe('Bo’s game, reviewed');
  await textOf(page, '.review').not.toMatch(/\byour?\b/i);
  await textOf(page, '.open-hands').toMatch(/Ada.*Bo/);
  expect(await page.locator('.laid.turned').count()).toBe(1);
});

test.each(['players/expert', 'review'])(
  'the weights in %s are in one script that is loaded late, and in no colour game',
  (folder) => {
    const { weights } = JSON.parse(readFileSync(`src/cheat/${folder}/weights.json`, 'utf8')).play;
    const holdsThem = (file) =>
      readFileSync(file, 'utf8').replace(/\s/g, '').includes(weights.slice(0, 12).join());
    const scriptsIn = (path) =>
      readdirSync(path).flatMap((name) => (name.endsWith('.js') ? [`${path}/${name}`] : []));
    const held = scriptsIn('dist/assets').filter(holdsThem);
    expect(held).toHaveLength(1);
    expect(Object.values(assets.scripts).flat()).not.toContain(held[0].replace('dist', ''));
    expect(partsOf('build/functions/colours.mjs').filter(holdsThem)).toEqual([]);
    expect(partsOf('build/functions/cheat.mjs').filter(holdsThem)).toHaveLength(1);
  },
);

/** A built file, and all that it imports now or later. */
function partsOf(entry) {
  const parts = new Set([entry]);
  for (const file of parts) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/"(\.\.?\/[\w./-]+\.mjs)"/g)) {
      parts.add(join(dirname(file), path));
    }
  }
  return [...parts];
}
