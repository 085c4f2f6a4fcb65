import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Deadline } from '../../../src/shared/store/deadline.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const taking = (ms) => () => new Promise((resolve) => setTimeout(resolve, ms, 'done'));

async function outcomes(deadline, ...times) {
  const waits = times.map((ms) => deadline.wait(taking(ms)).catch((error) => error.message));
  await vi.runAllTimersAsync();
  return Promise.all(waits);
}

test('waits add up, those that overlap count once, and the time between them is free', async () => {
  const deadline = new Deadline(4000);
  expect(await outcomes(deadline, 2000, 2000, 1000)).toEqual(['done', 'done', 'done']);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await outcomes(deadline, 1999, 2001)).toEqual(['done', 'timed out']);
});

test('a failure keeps its code and none of its words', async () => {
  const failure = Object.assign(new Error('password "secret" refused'), { code: '53300' });
  await expect(new Deadline(10).wait(() => Promise.reject(failure))).rejects.toThrow(/^53300$/);
});
