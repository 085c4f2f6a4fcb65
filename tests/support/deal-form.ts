import { button, follow } from './browser.ts';

export const pick = (page, place, colour) =>
  page
    .getByRole('group', { name: `${place} colour` })
    .getByLabel(colour)
    .check();
export const more = (page) => page.getByText('More options').click();
export const packBox = (page) => page.getByLabel('A real pack’s order');
export const seedBox = (page) => page.getByLabel('Seed', { exact: true });

export const unfold = (page, summary) => page.locator('summary', { hasText: summary }).click();

export async function deal(page) {
  await follow(button(page, 'Deal'));
  await page.locator('.tricks').waitFor();
}
