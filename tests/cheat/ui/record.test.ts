import { expect } from 'vitest';
import {
  browserTest,
  button,
  expectAccessible,
  follow,
  link,
  PHONE,
  textOf,
  useSite,
} from '../../support/browser.ts';
import { storing } from '../../support/cheat-solo.ts';
import { fixture } from '../../support/fixtures.ts';

const { open } = useSite();
const [{ code, record }] = fixture('record-links.json');
const SECRET = 'f'.repeat(32);

function wonOn(day, turns) {
  const begun = { time: Date.parse(`${day}T09:00Z`), offset: 0 };
  const result = { ...record.tries.at(-1).result, turns };
  return { id: SECRET, day, begun, ended: begun, result };
}

/** A browser on 3 March, with what the last release would have stored. */
const browserWith = (path, tries, normal) =>
  open(path, {
    ...PHONE,
    timezoneId: 'UTC',
    before: (page) =>
      Promise.all([
        storing({ 'cheat-daily': tries, 'cheat-record': { normal } })(page),
        page.clock.setFixedTime('2026-03-03T12:00Z'),
      ]),
  });

const linkOf = (page) => page.getByLabel('Open this link').inputValue();

async function paste(page, text) {
  await page.getByLabel('Paste a record link').fill(text);
  await button(page, 'Read the link').click();
}

browserTest('a record goes there by its link and back by pasting, and counts once', async () => {
  const days = [wonOn('2026-03-01', 30), wonOn('2026-03-02', 40)];
  const phone = await browserWith('/cheat', days, { played: 5, won: 2 });
  await follow(link(phone, 'Take my record with me'));
  const address = await linkOf(phone);
  await expectAccessible(phone);

  const laptop = await browserWith(address, [wonOn('2026-03-03', 50)], { played: 1, won: 1 });
  await textOf(laptop, '.panel').toContain('a streak of 2 days, 2 daily results and 2 wins in 5');
  await expectAccessible(laptop);
  await button(laptop, 'Leave it').click();
  await textOf(laptop, '.panel').toContain('1 daily result and 1 win in 1 game');
  await laptop.goto(address);
  await button(laptop, 'Add it').dblclick();
  await textOf(laptop, 'h2').toBe('The record is added');
  await laptop.reload();
  await textOf(laptop, 'h2').toBe('This record is already here');
  await button(laptop, 'Show my link').click();

  await paste(phone, await linkOf(laptop));
  await button(phone, 'Add it').click();
  for (const page of [phone, laptop]) {
    await page.goto('/cheat');
    await textOf(page, '.daily .badge').toBe('3-day streak');
    await textOf(page, '.levels').toContain('Won 3 of 6');
    await textOf(page, '.offer').toContain('Won in 50 turns');
  }
  expect(
    await laptop.evaluate(() => localStorage['same-deal:cheat-daily'].match(/f{32}/g)),
  ).toEqual([SECRET]);
});

browserTest('a cut link is refused, and a record that cannot be saved says so', async () => {
  const page = await open(`/cheat/record#${code.slice(0, -1)}`);
  await textOf(page, '[role=alert]').toContain('cut short');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await paste(page, code);
  await button(page, 'Add it').click();
  await textOf(page, '[role=alert]').toContain('could not be saved');
});
