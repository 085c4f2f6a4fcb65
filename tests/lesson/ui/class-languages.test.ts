import { expect } from 'vitest';
import { isRound, SLIDES } from '../../../src/lesson/lesson.ts';
import { CATALOGUES } from '../../../src/lesson/ui/languages/catalogues.ts';
import { chooseLanguage } from '../../../src/lesson/ui/languages/choose.ts';
import { LessonWords } from '../../../src/lesson/ui/languages/words.ts';
import { nameSlide } from '../../../src/lesson/ui/wording.ts';
import {
  browserTest,
  expectAccessible,
  slowBrowserTest,
  textOf,
  useSite,
} from '../../support/browser.ts';
import {
  answer,
  PROJECTOR,
  pick,
  refresh,
  SMALL_PHONE,
  spills,
} from '../../support/class-pages.ts';
import { makeClass } from '../../support/classes.ts';
import { sample } from '../../support/suite.ts';

const { open, server } = useSite();
const CODES = Object.keys(CATALOGUES);

/** Latin words that are shown or read out, other than nicknames, codes and commands. */
function latinOn(page) {
  return page.locator('main').evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const it of copy.querySelectorAll('.notranslate, noscript, bdi[dir], [aria-hidden]'))
      it.remove();
    const labels = [...copy.querySelectorAll('[aria-label]')].map((it) => it.ariaLabel);
    return [copy.textContent, ...labels].join(' ').match(/[a-z]{3,}/g) ?? [];
  });
}

slowBrowserTest.each(CODES)(
  'in %s, every stage fits a projector and a small phone',
  async (locale) => {
    const words = new LessonWords(chooseLanguage([locale]));
    // By cards, the slides say the most.
    const room = await makeClass({ scoring: 'cards' }, server.call);
    const others = await Promise.all(Array.from({ length: 41 }, () => room.join()));
    await others[0].vote('fair');
    const board = await open(`/class/controls?code=${room.code}#${room.token}`, {
      ...PROJECTOR,
      locale,
    });
    await board.getByRole('link', { name: 'Open the board' }).click();
    const phone = await open(room.invite, { ...SMALL_PHONE, locale });
    await phone.locator('.voting').waitFor();

    async function expectFitting(page) {
      expect(await spills(page)).toEqual([]);
      if (['ar', 'uk'].includes(locale)) expect(await latinOn(page)).toEqual([]);
      if (locale === 'ar') await expectAccessible(page);
    }

    for (const slide of SLIDES) {
      await room.moveTo(slide.stage, slide.step);
      await Promise.all([phone.waitForResponse(/after=&/), refresh(phone), refresh(board)]);
      await textOf(board, '.board-foot b').toBe(nameSlide(words, slide));
      await expectFitting(phone);
      if (isRound(slide.stage) || slide.step === 1) {
        await (slide.stage === 'you-second' ? answer(phone) : pick(phone, 'RBR'));
        const buttons = phone.locator('.pickers + button, .deal-buttons button');
        await buttons.nth(slide.stage === 'you-second' ? 1 : 0).tap();
        await phone.locator('.stage, .ten-results, .guess').waitFor();
        await expectFitting(phone);
        await Promise.all([board.waitForResponse(/after=$/), refresh(board)]);
      }
      await expectFitting(board);
    }
  },
);

browserTest(
  'a pupil switches language, keeps their place, and has it again from the invite',
  async () => {
    const room = await makeClass({}, server.call);
    const page = await open(room.invite, { ...SMALL_PHONE, locale: 'de-CH' });
    await textOf(page, 'h2').toBe('Du bist dabei');
    const name = await page.locator('h1').textContent();
    await page.getByLabel('Sprache').selectOption('Українська');
    await page.getByText('Ти в класі').waitFor();
    await page.goto(room.invite);
    await page.getByText('Ти в класі').waitFor();
    await page.goto(`${room.invite}&lang=fr`);
    await textOf(page, 'h2').toBe('Tu es dans la classe');
    expect([await page.locator('h1').textContent(), (await room.summary()).pupils]).toEqual([
      name,
      1,
    ]);
  },
);

const WORKSHEETS = [...CODES.map((code) => `worksheet?lang=${code}`), 'why/easier', 'why/harder'];
const MARGIN = { top: '18mm', right: '18mm', bottom: '18mm', left: '18mm' };

browserTest.each(sample(WORKSHEETS))(
  '%s and its key print on one side each, with room to write',
  async (path) => {
    const page = await open(`/class/${path}`, { javaScriptEnabled: false });
    for (const format of ['A4', 'Letter']) {
      const pdf = await page.pdf({ format, margin: MARGIN });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
    }
    await page.emulateMedia({ media: 'print' });
    const lines = await page
      .locator('.ruled')
      .evaluateAll((all) => all.map((it) => it.offsetHeight));
    expect(lines.length).toBeGreaterThanOrEqual(10);
    expect((Math.min(...lines) / 96) * 25.4).toBeGreaterThan(7.9);
  },
);
