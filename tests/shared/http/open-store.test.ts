import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore, renewDeadline } from '../../../src/shared/http/open-store.ts';

test('a request waits four seconds in all, however often it opens storage, unless it renews', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const slowly = () => new Promise((resolve) => setTimeout(resolve, 3000, 'open'));
  const context = { host: { storage: { open: (deadline) => deadline.wait(slowly) } } };
  async function outcome() {
    const opening = openStore(context).catch((error) => error.message);
    await vi.runAllTimersAsync();
    return opening;
  }

  expect([await outcome(), await outcome()]).toEqual(['open', 'timed out']);
  renewDeadline(context);
  expect(await outcome()).toBe('open');
});
