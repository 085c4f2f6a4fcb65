import { expect, test, vi } from 'vitest';
import { seededStream } from '../../src/cards/stream.ts';
import { CHOICES } from '../../src/cheat/house-rules.ts';
import { loadTable } from '../../src/cheat/store/tables.ts';
import { join, newTable, start } from '../../src/cheat/tables/lobby.ts';
import { comeBack, stepAway, vacate } from '../../src/cheat/tables/presence.ts';
import { versionFor } from '../../src/cheat/tables/table.ts';
import { applyDeadline, makeMove, playOutTable } from '../../src/cheat/tables/turns.ts';
import { tableView } from '../../src/cheat/tables/view.ts';
import { AppError } from '../../src/shared/app-error.ts';
import { simulateMany } from '../support/simulation.ts';
import { storeOf, useStorage } from '../support/storage.ts';
import { repeats } from '../support/suite.ts';
import { dealt } from '../support/tables.ts';

useStorage();

/** The rules alone, which are quick enough for a thousand games. */
function rulesServer() {
  let table = null;
  let games = 0;
  const viewOf = (seat, now) =>
    tableView(table, table.chairs[seat]?.person ? seat : null, { now, formatTime: String });
  const finished = (it) => (it.isPlayingOut ? playOutTable(it) : it);
  function ask(seat, now, change, after) {
    table = finished(applyDeadline(table, now));
    if (seat !== null && !table.chairs[seat].person) return { status: 401 };
    try {
      table = finished(change());
    } catch (error) {
      if (error instanceof AppError) return { status: error.status };
      throw error;
    }
    return versionFor(table, seat) === after
      ? { status: 204 }
      : { status: 200, view: viewOf(seat, now) };
  }
  return {
    open(terms, people, now) {
      table = newTable({ code: '', seed: `deal-${games++}` }, terms);
      for (const name of 'abcdefghij'.slice(0, people))
        table = join(table, { name, credential: { key_hash: name } });
      table = start(table, 0, now);
    },
    truth: () => table,
    poll: (seat, after, now) => ask(seat, now, () => table, after),
    move: (seat, turn, move, now) => ask(seat, now, () => makeMove(table, seat, turn, move, now)),
    away: (seat, now) => ask(seat, now, () => stepAway(table, seat, now)),
    back: (seat, now) => ask(seat, now, () => comeBack(table, seat, now)),
    leave: (seat, now) => ask(seat, now, () => vacate(table, seat, { seat }, now)),
  };
}

/** The real routes and storage, with the clock and the random bytes in our hands. */
function routesServer() {
  let [table, last] = [null, null];
  const randomBelow = seededStream('routes', 'bytes');
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) =>
    bytes.map(() => randomBelow(256)),
  );
  async function ask(seat, now, ...request) {
    vi.setSystemTime(now);
    const response = await (table.players[seat] ?? table.onlooker).ask(...request);
    return { status: response.status, view: response.status === 200 && (await response.json()) };
  }
  return {
    async open({ rules, ...terms }, people, now) {
      vi.setSystemTime(now);
      [table, last] = [await dealt(people, { ...rules, ...terms }), null];
    },
    async truth() {
      const { revision, open } = await loadTable(await storeOf(), ['code', table.code]);
      if (revision !== last?.revision) last = { revision, table: open() };
      return last.table;
    },
    poll: (seat, after, now) => ask(seat, now, 'GET', `?after=${after ?? ''}`),
    move: (seat, turn, move, now) => ask(seat, now, 'POST', '/moves', { turn, ...move }),
    away: (seat, now) => ask(seat, now, 'POST', '/away'),
    back: (seat, now) => ask(seat, now, 'DELETE', '/away'),
    leave: (seat, now) => ask(seat, now, 'DELETE', `/players/${seat}`),
  };
}

const HAPPENINGS = [
  'repeated',
  'refused',
  'vanishes',
  'dozes',
  'rests',
  'leaves',
  'paused',
  'finished',
  'skip',
];

test('many games over a bad network end or pause, whole, with no move twice and no card shown', {
  timeout: 300_000,
}, async () => {
  const games = repeats(100, 1000);
  const counts = await simulateMany(rulesServer(), games);
  expect(counts.finished + counts.paused).toBe(games);
  for (const what of HAPPENINGS) expect(counts[what], what).toBeGreaterThan(games / 10);
  for (const [name, values] of Object.entries(CHOICES))
    for (const value of values) expect(counts[`${name} ${value}`], name).toBeGreaterThan(0);
});

// ROUTE_GAMES=1000 runs them all this way.
const games = Number(process.env.ROUTE_GAMES ?? repeats(1, 2));

test('so do games through the real routes', { timeout: games * 60_000 }, async ({
  onTestFinished,
}) => {
  onTestFinished(() => vi.useRealTimers().restoreAllMocks());
  const counts = await simulateMany(routesServer(), games);
  expect((counts.finished ?? 0) + (counts.paused ?? 0)).toBe(games);
  expect(counts.repeated).toBeGreaterThan(0);
});

test('the simulation notices a view that shows too much', async () => {
  const server = rulesServer();
  const poll = (...args) => {
    const { status, view } = server.poll(...args);
    return { status, view: view && { ...view, extra: server.truth().state.hands[1] } };
  };
  await expect(simulateMany({ ...server, poll }, 1)).rejects.toThrow('An unseen card');
});
