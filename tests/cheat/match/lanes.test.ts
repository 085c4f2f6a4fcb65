import { expect, test } from 'vitest';
import { runInLanes } from '../../../src/cheat/match/lanes.ts';
import { range } from '../../../src/shared/lists.ts';

async function takeTurns(count) {
  for (const _ of range(count)) await undefined;
}

test.each([1, 2, 9])('with %i jobs, each task runs once, and alone in its lane', async (jobs) => {
  const running = new Set();
  const done = [];
  let most = 0;
  await runInLanes({ first: 5, last: 30, lanes: 3, jobs }, async (number) => {
    expect(number < 8 || done.includes(number - 3)).toBe(true);
    most = Math.max(most, running.add(number).size);
    await takeTurns((number * 7) % 11);
    running.delete(number);
    done.push(number);
  });
  expect(done.sort((a, b) => a - b)).toEqual(range(26).map((it) => it + 5));
  expect(most).toBe(Math.min(jobs, 3));
});

test('the lowest failure is thrown, even if it comes last, and later tasks are not wanted', async () => {
  const wanted = {};
  const running = runInLanes(
    { first: 1, last: 99, lanes: 3, jobs: 3 },
    async (number, isWanted) => {
      await takeTurns(number === 2 ? 0 : 50);
      wanted[number] = isWanted();
      throw new Error(`task ${number}`);
    },
  );
  await expect(running).rejects.toThrow('task 1');
  expect(wanted).toEqual({ 1: true, 2: true, 3: false });
});
