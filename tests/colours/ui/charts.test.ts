import { csvParse } from 'd3-dsv';
import { expect } from 'vitest';
import { browserTest, downloaded, STILL, useSite } from '../../support/browser.ts';
import { unfold } from '../../support/deal-form.ts';
import { fixture } from '../../support/fixtures.ts';
import { sample } from '../../support/suite.ts';

const { open } = useSite();
const [hello] = fixture('permalinks.json');

/** The share of a saved picture, below its title, that is neither its ground nor unstyled black. */
async function colouredShare(page, control) {
  const bytes = Buffer.from(await downloaded(page, control, 'base64'), 'base64');
  expect(bytes.subarray(1, 4).toString()).toBe('PNG');
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))]),
    );
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const pixels = new Uint32Array(
      pen.getImageData(0, 170, image.width, image.height - 170).data.buffer,
    );
    return pixels.filter((it) => it !== pixels[0] && it !== 0xff000000).length / pixels.length;
  }, bytes.toString('base64'));
}

browserTest.each(
  sample([
    [hello.path, ['turned']],
    ['/why?tosses=100', ['matched', 'p_red', 'user', 'game']],
    ['/why?user=HTHHTH&computer=TT&heads=2/3', ['matched', 'p_heads']],
    ['/odds?size=26&games=100', ['user', 'lead', 'user', 'games']],
  ]),
)('every chart of %s downloads as a picture and as CSV', async (path, firstColumns) => {
  const page = await open(path, STILL);
  await page.locator('[data-hydrated]').first().waitFor();
  if (path === hello.path) await unfold(page, 'Seed, hash');
  await expect.poll(() => page.locator('.downloads:visible').count()).toBe(firstColumns.length);
  for (const [index, column] of firstColumns.entries()) {
    const downloads = page.locator('.downloads').nth(index);
    expect(await colouredShare(page, downloads.getByText('a picture'))).toBeGreaterThan(0.01);
    const rows = csvParse(await downloaded(page, downloads.getByText('CSV')));
    expect([rows.columns[0], rows.length > 3]).toEqual([column, true]);
  }
});
