import { describe, expect } from 'vitest';
import { browserTest, button, link, radio, STILL, textOf } from '../../support/browser.ts';
import { tapCard, useSoloGame } from '../../support/cheat-solo.ts';
import { fixtureText } from '../../support/fixtures.ts';
import { sample } from '../../support/suite.ts';
import { translate } from '../../support/translator.ts';

const { open, api, sitAt } = useSoloGame();
const click = (selector) => (page) => page.locator(selector).first().click();
const visit = (path) => () => open(path, STILL);
const check = (text) => [
  (page) => page.locator('textarea').fill(text),
  (page) => button(page, /^check it$/i).click(),
];
const RIGHT = fixtureText('inputs/expected.txt');

/** How to open a page, and what to do there. */
const VISITS = {
  'the lab': [
    visit('/why'),
    (page) => link(page, 'Toss one').click(),
    click('.pick-bar .user .flip'),
    click('.pick-bar .computer .flip'),
    (page) => link(page, 'Add a toss').first().click(),
    (page) => page.getByRole('slider').fill('80'),
    (page) => link(page, 'THTH against HTHH').click(),
  ],
  'the form and its game': [
    visit('/?user=RBR&seed=hello'),
    (page) =>
      radio(page, /^black$/i)
        .first()
        .check(),
    (page) => button(page, /^deal$/i).click(),
    (page) => page.locator('input[type=range]').fill('20'),
    (page) => page.locator('input[type=range]').fill('52'),
  ],
  'the odds': [visit('/odds'), click('.heat button'), (page) => radio(page, '4').check()],
  'the checker': [
    visit('/check'),
    ...check(RIGHT),
    ...check(RIGHT.replace('Computer wins', 'User wins')),
  ],
  Cheat: [
    async () => sitAt((await api.start({ seed: 'hello' })).id),
    (page) => page.locator('.ranks button').nth(3).click(),
    (page) => tapCard(page, '5H'),
    (page) => button(page, /^(lay|bluff:) /i).click(),
  ],
};

const wordsOn = async (page) => (await page.locator('main').textContent()).toUpperCase();

describe.each(sample(['swapping', 'rewording']))('under a %s translator', (manner) => {
  browserTest.each(sample(Object.keys(VISITS)))(
    '%s says what it would without one',
    async (name) => {
      const [start, ...steps] = VISITS[name];
      const pages = [await start(), await start()];
      const [plain, translated] = pages;
      await translate(translated, manner);
      for (const step of steps) {
        for (const page of pages) await step(page);
        await expect
          .poll(async () => (await wordsOn(translated)) === (await wordsOn(plain)))
          .toBe(true);
      }
      await textOf(translated, 'main').toContain('THE ');
    },
  );
});
