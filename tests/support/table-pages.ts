import { layButton } from './cheat-solo.ts';
import { seatAt } from './tables.ts';

/** A shared table has no speed setting, so its pauses are cut short from outside. */
export function hurry(page) {
  page.on('dialog', (dialog) => dialog.accept());
  return page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (run, ms) => wait(run, ms < 1400 ? ms / 50 : ms);
  });
}

export const viewAt = (page, call) => seatAt({ code: page.url().slice(-6) }, call).view();

/** Lays as many cards as it may, which makes for a short game. */
export async function layMany(page) {
  const free = page.locator('.hand button[aria-pressed="false"]');
  const held = await free.count();
  for (let taps = 0; taps < 4 && (await free.count()) > Math.max(0, held - 4); taps++) {
    await free.last().press('Enter');
  }
  await layButton(page).tap();
}

/** Answers whatever each page is asked, until a turn is reached or the game ends. */
export async function playOn(pages, call, until = Number.POSITIVE_INFINITY) {
  const answered = new Set();
  for (;;) {
    const { turn, turns, status } = await viewAt(pages[0], call);
    if (turn >= until || status === 'finished') return;
    const answers = pages.map(async (page, seat) => {
      const control = page.locator(turns > turn ? '.passing' : '.ranks');
      const slot = `${seat} ${turn} ${turns}`;
      if (answered.has(slot) || !(await control.isVisible())) return;
      await (turns > turn ? control.tap() : layMany(page));
      await page.locator('.dock[aria-busy="false"]').waitFor();
      answered.add(slot);
    });
    await Promise.all(answers);
  }
}
