import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import sweepFunction from '../../../netlify/functions/sweep.ts';
import { TableWatch } from '../../../src/cheat/store/watch.ts';
import { Lease } from '../../../src/shared/store/database.ts';
import { call, host, json, posting } from '../../support/api.ts';
import { fixture } from '../../support/fixtures.ts';
import { preloading, serveForTest } from '../../support/server.ts';
import { newHome, openHome, scratchFolder } from '../../support/storage.ts';
import { slowTest } from '../../support/suite.ts';
import { anyPlay, dealt, finish, gather, seatAt, statusOf } from '../../support/tables.ts';

const folder = scratchFolder();

async function twoServers() {
  const home = await newHome(folder);
  const servers = await Promise.all([serveForTest(home), serveForTest(home)]);
  const split = (players) => players.map((player, n) => seatAt(player, servers[n % 2].call));
  return { servers, split };
}

test('with two servers, every race has one winner, and every pass counts', async () => {
  const { servers, split } = await twoServers();
  for (let game = 0; game < 12; game++) {
    const table = await dealt(6, { seats: 6, callSeconds: 600 }, servers[game % 2].call);
    const players = split(table.players);
    const race = (seats, turn, move) =>
      Promise.all(seats.map((seat) => statusOf(players[seat].move(turn, move))));

    const { hand } = await players[0].view();
    const tabs = split(Array(4).fill(players[0]));
    const laid = await Promise.all(
      tabs.map((tab, n) => statusOf(tab.move(0, { type: 'play', rank: 'A', cards: [hand[n]] }))),
    );
    expect(laid.sort()).toEqual([200, 409, 409, 409]);
    expect(await race([1, 2, 3, 4, 5], 0, 'pass')).toEqual(Array(5).fill(200));

    await players[1].move(1, anyPlay(await players[1].view()));
    const called = await race([0, 2, 3, 4, 5], 1, 'call');
    expect(called.toSorted()).toEqual([200, 409, 409, 409, 409]);
    const { turn, events } = await table.onlooker.view();
    expect([turn, events[1].call.caller]).toEqual([2, [0, 2, 3, 4, 5][called.indexOf(200)]]);
  }
});

slowTest('with two servers, a seat, a deadline and a rematch are each given once', async () => {
  const { servers, split } = await twoServers();
  const { code, players } = await gather(
    1,
    { seats: 3, playSeconds: 2, callSeconds: 600 },
    servers[0].call,
  );
  const crowd = split(Array(6).fill({ code }));
  const joined = await Promise.all(
    crowd.map((it, n) => json(it.ask('POST', '/players', { name: `P${n}` }))),
  );
  expect(joined.map((it) => it.seat ?? it.status).sort()).toEqual([1, 2, 409, 409, 409, 409]);

  const { version } = await json(players[0].ask('POST', '/start'));
  const held = await Promise.all(
    crowd.map((it) => json(it.ask('GET', `?after=${version}&wait=25`))),
  );
  expect(held.map(({ turns, seats }) => [turns, seats[0].missed])).toEqual(Array(6).fill([1, 1]));

  const over = await dealt(1, { level: 'easy', ends: 'first-out' }, servers[0].call);
  await finish(over.players);
  const asked = await Promise.all(
    split(Array(6).fill(over.players[0])).map((it) => json(it.ask('POST', '/rematch'))),
  );
  expect(new Set(asked.map(({ rematch }) => rematch)).size).toBe(1);
});

test('a held poll ends with a change on either server, when its time is up, or as the server stops', async () => {
  const { servers, split } = await twoServers();
  const { code, onlooker } = await gather(1, {}, servers[0].call);
  const hold = (after, wait = 25) =>
    split([{ code }, { code }]).map((it) => it.ask('GET', `?after=${after}&wait=${wait}`));
  const held = hold((await onlooker.view()).version);
  await sleep(300);
  const { version } = await json(onlooker.ask('POST', '/players', { name: 'Bo' }));
  for (const poll of held) expect((await json(poll)).version).toBe(version);

  const last = hold(version);
  expect(await Promise.all(hold(version, 1).map(statusOf))).toEqual([204, 204]);
  expect(await Promise.all(servers.map((server) => server.stop()))).toEqual([0, 0]);
  expect(await Promise.all(last.map(statusOf))).toEqual([204, 204]);
});

test('a server goes by what another has written since its own last write', async () => {
  const { servers, split } = await twoServers();
  const { players } = await dealt(2, { callSeconds: 600 }, servers[0].call);
  const [[adaHere, adaThere], [boHere]] = players.map((player) => split([player, player]));
  const dealtView = await adaHere.view();
  await adaThere.move(0, anyPlay(dealtView));
  expect((await json(adaHere.ask('GET', `?after=${dealtView.version}&wait=25`))).turns).toBe(1);
  expect(await statusOf(boHere.move(0, 'call'))).toBe(200);

  await adaThere.ask('POST', '/away');
  expect((await json(adaHere.ask('DELETE', '/away'))).seats[0].away).toBe(false);
  expect((await adaThere.view()).seats[0].away).toBe(false);
  await adaThere.ask('DELETE', '/players/1');
  expect(await statusOf(boHere.ask('POST', '/reactions', { kind: 'oops' }))).toBe(401);
});

test.each([180_000, -180_000])(
  'a server whose clock is %i ms out plays a table as the other does',
  async (skew) => {
    const home = await newHome(folder);
    const env = preloading(`const { now } = Date; Date.now = () => now() + ${skew};`);
    const [right, wrong] = [await serveForTest(home), await serveForTest({ ...home, env })];
    const { players } = await dealt(2, { callSeconds: 60 }, right.call);
    const secondsLeft = ({ deadline, now }) =>
      Math.round((Date.parse(deadline) - Date.parse(now)) / 10_000) * 10;
    const ada = seatAt(players[0], wrong.call);
    const view = await ada.view();
    expect([view.turns, view.awaiting]).toEqual([0, 'play']);
    expect(await statusOf(ada.ask('GET', `?after=${view.version}&wait=1`))).toBe(204);

    expect(secondsLeft(await json(ada.move(0, anyPlay(view))))).toBe(60);
    const asked = await players[1].view();
    expect([asked.awaiting, secondsLeft(asked)]).toEqual(['call', 60]);
  },
);

test('a timer that runs out under 500 held polls is one write, and each gets the view', async ({
  onTestFinished,
}) => {
  await openHome(await newHome(folder));
  host.watch = new TableWatch(host.storage);
  const held = vi.spyOn(host.watch, 'next');
  onTestFinished(() => {
    host.watch.close();
    delete host.watch;
    vi.restoreAllMocks().useRealTimers();
  });
  // The clock stands still, a second short of the deadline, until they are all waiting.
  vi.setSystemTime(Date.now());
  const { onlooker } = await dealt(2, { playSeconds: 1, callSeconds: 600 });
  const { version } = await onlooker.view();
  const polls = Array.from({ length: 500 }, () => onlooker.ask('GET', `?after=${version}&wait=25`));
  await expect.poll(() => held.mock.calls.length).toBeGreaterThanOrEqual(500);
  const query = vi.spyOn(Lease.prototype, 'executeQuery');
  vi.setSystemTime(Date.now() + 1000);

  const views = await Promise.all(polls.map(json));
  expect(views.map(({ turns }) => turns)).toEqual(Array(500).fill(1));
  expect(query.mock.calls.filter(([{ sql }]) => sql.startsWith('update'))).toHaveLength(1);
  expect(query.mock.calls.length).toBeLessThan(50);
});

test('a held poll ends when its table is put back to an earlier revision', async () => {
  const home = await newHome(folder);
  const db = await openHome(home);
  const { onlooker } = await gather(1, {}, (await serveForTest(home)).call);
  const backup = await db.selectFrom('cheat_tables').select(['revision', 'company']).execute();
  const { version } = await json(onlooker.ask('POST', '/players', { name: 'Bo' }));
  const held = onlooker.ask('GET', `?after=${version}&wait=25`);
  await sleep(300);
  await db.updateTable('cheat_tables').set(backup[0]).execute();
  expect((await json(held)).version).toBeLessThan(version);
});

test('an idle poll is one query, and does not read the moves', async ({ onTestFinished }) => {
  const db = await openHome(await newHome(folder));
  const { players } = await dealt(2);
  const { version } = await players[1].view();
  await db.updateTable('cheat_tables').set({ actions: 'not moves' }).execute();
  const query = vi.spyOn(Lease.prototype, 'executeQuery');
  vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => vi.restoreAllMocks());
  expect(await statusOf(players[1].ask('GET', `?after=${version}`))).toBe(204);
  expect(query).toHaveBeenCalledOnce();
  expect(await statusOf(players[1].ask('GET', ''))).toBe(500);
});

test('a table that never starts goes after a day, with its key, and one that started stays', async ({
  onTestFinished,
}) => {
  const db = await openHome(await newHome(folder));
  const [keyed, , playing] = [await gather(1, { key: 'old' }), await gather(1), await dealt(1)];
  onTestFinished(() => vi.useRealTimers());
  vi.setSystemTime(Date.now() + 86_300_000);
  expect((await keyed.onlooker.view()).status).toBe('waiting');
  vi.setSystemTime(Date.now() + 100_000);
  expect((await keyed.onlooker.view()).status).toBe(404);
  expect(await statusOf(call('/api/cheat/tables', posting({ name: 'Ada', key: 'old' })))).toBe(201);
  vi.setSystemTime(Date.now() + 86_400_000);
  await sweepFunction(new Request('https://deal.test'), host);
  expect(await db.selectFrom('cheat_tables').select('code').execute()).toEqual([
    { code: playing.code },
  ]);
});

test('frozen tables open whole, with their tokens, their replay and their rematch', async ({
  onTestFinished,
}) => {
  const { rows, token, finished, replay, rematch } = fixture('stored-format-2-table.json');
  const db = await openHome(await newHome(folder));
  await db.insertInto('cheat_tables').values(rows).execute();
  onTestFinished(() => vi.useRealTimers());
  vi.setSystemTime(rematch.now);
  expect(await seatAt({ code: finished.code, token }).view()).toMatchObject(finished);
  expect(await json(call(`${finished.permalink}.json`))).toMatchObject(replay);
  const player = seatAt({ code: finished.rematch, token });
  expect(await player.view()).toMatchObject(rematch);
  expect((await json(player.ask('POST', '/players', { name: 'Bo', key: 'frozen' }))).token).toBe(
    token,
  );
  expect(await statusOf(player.move(rematch.turn, 'call'))).toBe(200);
});
