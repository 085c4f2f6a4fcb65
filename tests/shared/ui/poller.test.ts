import { setImmediate } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MOST_SECONDS } from '../../../src/cheat/tables/terms.ts';
import { tablePoller } from '../../../src/cheat/ui/tables/polling.ts';
import { classPoller } from '../../../src/lesson/ui/polling.ts';
import { Poller } from '../../../src/shared/ui/poller.ts';

const HOUR = 3_600_000;
const EMPTY = { ok: true, status: 204, value: {} };
const DOWN = { ok: false, problem: { message: 'Down.', canRetry: true } };
const GONE = { ok: false, problem: { message: 'Gone.' } };
const at = (version, more) => ({ ok: true, status: 200, value: { version, ...more } });

/** A clock that moves when told to, and a server that answers when told to. */
function makeWorld() {
  const world = { time: 0, hidden: false, asked: [], timers: [] };
  return Object.assign(world, {
    now: () => world.time,
    isHidden: () => world.hidden,
    after: (ms, action) => world.timers.push({ due: world.time + ms, action }),
    fetch: (path, _, sending) =>
      new Promise((resolve) => {
        world.asked.push({ path, ...sending, resolve });
        sending.signal?.addEventListener('abort', () => resolve(DOWN));
      }),
    paths: () => world.asked.map(({ path }) => path),
    async answer(answer, index = -1) {
      world.asked.at(index).resolve(answer);
      await setImmediate();
    },
    async pass(ms) {
      world.time += ms;
      const due = world.timers.filter((timer) => timer.due <= world.time);
      world.timers = world.timers.filter((timer) => !due.includes(timer));
      for (const { action } of due) action();
      await setImmediate();
    },
  });
}

function follow(changes) {
  const [world, views, problems] = [makeWorld(), [], []];
  const subject = {
    path: '/x',
    token: 't',
    whileHidden: false,
    ask: () => ({ timeoutMs: 10_000 }),
    pauseMs: (_, hasFailed) => (hasFailed ? 500 : 2000),
    restAfterMs: () => HOUR,
    onQuiet: (isQuiet) => Object.assign(world, { isQuiet }),
    onView: ({ version }, _, gap) => views.push([version, gap]),
    onProblem: (problem) => problems.push(problem?.message),
  };
  const poller = new Poller({ ...subject, ...changes }, world);
  void poller.run();
  onTestFinished(() => poller.end());
  return { world, poller, views, problems };
}

test('it asks for what comes after its version, once in each pause', async () => {
  const { world, views } = follow();
  await world.answer(at(3));
  await world.pass(1999);
  expect(world.paths()).toEqual(['/x?after=']);
  await world.pass(1);
  await world.answer(EMPTY);
  await world.pass(2000);
  expect(world.paths()).toEqual(['/x?after=', '/x?after=3', '/x?after=3']);
  expect(world.asked[0].token).toBe('t');
  expect(views).toEqual([[3, undefined]]);
});

test('empty polls are a second apart, even with no pause', async () => {
  const { world } = follow({ pauseMs: () => 0 });
  await world.answer(EMPTY);
  await world.pass(999);
  expect(world.asked).toHaveLength(1);
  await world.pass(1);
  expect(world.asked).toHaveLength(2);
});

test('a late reply does not undo a newer one, and a 204 to a request is no view', async () => {
  const { world, poller, views } = follow();
  void poller.send('/moves', {});
  await world.answer(at(5));
  await world.answer(at(4), 0);
  void poller.send('');
  await world.answer(EMPTY);
  expect(views).toEqual([[5, undefined]]);
});

test('after a restore it takes the lower version, and asks from there', async () => {
  const { world, views } = follow();
  await world.answer(at(9));
  await world.pass(2000);
  await world.answer(at(4));
  await world.pass(2000);
  expect([views.at(-1), world.paths().at(-1)]).toEqual([[4, 'cut-off'], '/x?after=4']);
});

/** How many whole minutes a page goes on polling a server that has nothing new. */
async function minutesPolling(world, view) {
  await world.answer(at(1, view));
  for (let minutes = 0; minutes < 999; minutes++) {
    const asked = world.asked.length;
    await world.pass(60_000);
    if (world.asked.length === asked) return minutes;
    await world.answer(EMPTY);
  }
}

test.each([
  ['board', 'closed', false, 5],
  ['board', 'you-second', true, 10],
  ['board', 'waiting', false, 720],
  ['phone', 'you-second', false, 60],
])(
  'a %s left at %s, with metered %s, polls for %i minutes',
  async (screen, stage, metered, minutes) => {
    const world = makeWorld();
    const listener = { onView: vi.fn(), onProblem: vi.fn(), onQuiet: vi.fn() };
    void classPoller({ code: 'BBBBBB', screen, ...listener }, world).run();
    expect(await minutesPolling(world, { stage, metered })).toBe(minutes);
  },
);

test('a poll that hangs is given up, and the next fetches the whole view', async () => {
  const { world, views, problems } = follow();
  await world.answer(at(1));
  await world.pass(2000);
  await world.pass(10_000);
  await world.pass(500);
  await world.answer(at(1));
  expect(world.paths()).toEqual(['/x?after=', '/x?after=1', '/x?after=']);
  expect(problems).toEqual([undefined, 'Down.', undefined]);
  expect(views.at(-1)).toEqual([1, 'cut-off']);
});

test('after a refusal it does not ask again by itself', async () => {
  const { world, problems } = follow();
  await world.answer(GONE);
  await world.pass(HOUR / 2);
  expect([world.asked.length, problems]).toEqual([1, ['Gone.']]);
});

test('waking drops the poll that is under way without a problem, and asks at once', async () => {
  const { world, poller, problems } = follow();
  poller.wake('cut-off');
  await world.pass(0);
  expect([world.asked.length, world.asked[0].signal.aborted, problems]).toEqual([2, true, []]);
});

test.each([
  [false, 1],
  [true, 2],
])('with whileHidden %s, a hidden tab has made %i polls', async (whileHidden, polls) => {
  const { world } = follow({ whileHidden });
  world.hidden = true;
  await world.answer(at(1));
  await world.pass(2000);
  expect(world.asked).toHaveLength(polls);
});

test('it rests after an hour with no change or touch, and a touch starts it again', async () => {
  const { world, poller, views } = follow();
  await world.answer(at(1));
  world.time += HOUR - 1;
  poller.touch();
  await world.pass(2);
  expect(world.asked).toHaveLength(2);
  await world.answer(EMPTY);
  await world.pass(HOUR);
  expect([world.asked.length, world.isQuiet]).toEqual([2, true]);
  poller.touch();
  await world.pass(0);
  await world.answer(at(1));
  expect([views.at(-1), world.isQuiet]).toEqual([[1, 'returned'], false]);
});

test('once ended, it neither asks nor tells', async () => {
  const { world, poller, views } = follow();
  void poller.send('/moves', {});
  poller.end();
  await world.answer(at(1));
  await world.pass(HOUR / 2);
  expect([world.asked.length, views]).toEqual([2, []]);
});

describe('at a table', () => {
  const PATH = '/api/cheat/tables/BBBBBB';
  const view = (away, more) => ({
    seat: 0,
    seats: [{ away }],
    now: new Date(7000).toISOString(),
    pollMs: 0,
    turn: 0,
    turns: 0,
    events: [],
    ...more,
  });

  function sit(gap) {
    const [world, updates] = [makeWorld(), []];
    const listener = {
      onUpdate: (update) => updates.push(update),
      onProblem: vi.fn(),
      onQuiet: vi.fn(),
    };
    const poller = tablePoller({ code: 'BBBBBB', token: 't' }, listener, world);
    void poller.run(gap);
    onTestFinished(() => poller.end());
    return { world, updates };
  }

  test('a poll is held, but is given up soon after the table’s deadline', async () => {
    const { world, updates } = sit();
    await world.answer(at(1, view(false, { deadline: new Date(9000).toISOString() })));
    await world.pass(0);
    expect(world.paths()).toEqual([
      `${PATH}?after=&since=&wait=0`,
      `${PATH}?after=1&since=0&wait=20`,
    ]);
    expect(updates[0].skew).toBe(7000);
    await world.pass(6999);
    expect(world.asked[1].signal.aborted).toBe(false);
    await world.pass(1);
    expect(world.asked[1].signal.aborted).toBe(true);
  });

  test('it asks only for the turns that it lacks, and shows them all', async () => {
    const { world, updates } = sit();
    await world.answer(at(1, view(false, { turn: 2, turns: 3, events: ['a', 'b', 'open'] })));
    await world.pass(0);
    expect(world.paths().at(-1)).toContain('since=2');
    await world.answer(at(2, view(false, { turn: 3, turns: 4, events: ['c', 'open'] })));
    expect(updates.at(-1).view.events).toEqual(['a', 'b', 'c', 'open']);
  });

  test.each([
    ['finished', 0, 10],
    ['waiting', 2000, 10],
    ['waiting', 0, 60],
  ])('left %s, with pollMs %i, it polls for %i minutes', async (status, pollMs, minutes) => {
    expect(await minutesPolling(sit().world, view(false, { status, pollMs }))).toBe(minutes);
  });

  test('it outlasts the longest timer, which only a poll can apply', async () => {
    const deadline = new Date(7000 + MOST_SECONDS * 1000).toISOString();
    const running = view(false, { status: 'playing', pollMs: 1000, deadline });
    expect(await minutesPolling(sit().world, running)).toBeGreaterThan(MOST_SECONDS / 60);
  });

  test('someone who returns to the page takes their seat back', async () => {
    const { world } = sit('returned');
    await world.answer(at(1, view(true)));
    expect(world.asked[1]).toMatchObject({ path: `${PATH}/away`, method: 'DELETE' });
  });

  test.each([
    [false, true],
    [true, false],
  ])(
    'if away was %s before a lost connection, coming back after it is %s',
    async (away, isBack) => {
      const { world, updates } = sit();
      await world.answer(at(1, view(away)));
      await world.pass(0);
      await world.answer(DOWN);
      await world.pass(1500);
      await world.answer(at(2, view(true)));
      expect(updates[1]).toMatchObject({ isBack, isJump: true });
      expect(world.paths().includes(`${PATH}/away`)).toBe(isBack);
    },
  );
});
