import { expect } from 'vitest';
import { browserTest, button, useSite } from '../../support/browser.ts';

const { open } = useSite();

browserTest(
  'a page that could not ask about the database keeps its form, and asks again when online',
  async () => {
    const before = (page) => page.route('**/api/database', (route) => route.abort());
    const page = await open('/class', { before, failedRequests: true });
    await button(page, 'Make a class').waitFor();
    await page.route('**/api/database', (route) => route.fulfill({ json: { present: false } }));
    const comeOnline = async () => {
      await page.evaluate(() => dispatchEvent(new Event('online')));
      return page.getByText('No classes here').count();
    };
    await expect.poll(comeOnline).toBe(1);
    expect(await button(page, 'Make a class').count()).toBe(0);
  },
);
