import { STILL } from './browser.ts';

export const PROJECTOR = { viewport: { width: 1280, height: 720 }, ...STILL };
export const SMALL_PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  ...STILL,
};

export async function pick(page, letters) {
  for (const [place, letter] of [...letters].entries())
    await page
      .locator(`.picker .${letter === 'R' ? 'red' : 'black'} input`)
      .nth(place)
      .check();
}

/** Picks something other than the computer's pick. */
export async function answer(page) {
  await page.locator('.task .chips').waitFor();
  await pick(page, (await page.locator('.task .chip.black').count()) > 0 ? 'RRR' : 'BBB');
}

/** Moves the page's clock on before pressing a key, so that it does not count as a double press. */
export async function pressAfresh(page, key = 'ArrowRight') {
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 1000;
  });
  await page.keyboard.press(key);
}

/** Makes a page poll at once. */
export const refresh = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

/** The parts of a board that spill out of their places, or off the screen. */
export function spills(page) {
  return page
    .locator('html, .board, .slide, .felt, .round, .joined, .joined li, .answer')
    .evaluateAll((all) =>
      all
        .filter(
          (it) => it.scrollHeight > it.clientHeight + 3 || it.scrollWidth > it.clientWidth + 1,
        )
        .map((it) => `${it.tagName} ${it.className}`),
    );
}
