import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { TableWatch } from '../../../src/cheat/store/watch.ts';
import { call, host, json } from '../../support/api.ts';
import { goodMove } from '../../support/cheat.ts';
import { databaseOf, useStorage } from '../../support/storage.ts';
import { anyPlay, dealt, finish, gather, seatAt } from '../../support/tables.ts';

useStorage();

const QUICK = { seats: 3, level: 'easy', ends: 'first-out' };

/** Changes a table's stored summary, as an earlier release or the passing of time would have left it. */
async function rewrite(code, change) {
  const db = await databaseOf();
  const { company } = await db
    .selectFrom('cheat_tables')
    .select('company')
    .where('code', '=', code)
    .executeTakeFirst();
  const summary = JSON.parse(company);
  change(summary);
  await db
    .updateTable('cheat_tables')
    .set({ company: JSON.stringify(summary) })
    .where('code', '=', code)
    .execute();
}

async function rematchOf(player, deal = 'later') {
  const { rematch } = await json(player.ask('POST', '/rematch', { deal }));
  return seatAt({ ...player, code: rematch });
}

/** A table at which Ada has just gone out, and Bo, who only ever lays one card, is still in. */
async function withAdaOut() {
  const { code, players } = await dealt(2, { seats: 6, level: 'easy' });
  const [ada, bo] = players;
  let view = await ada.view();
  while (!view.seats[0].place && view.status === 'playing') {
    if (view.awaiting) await ada.move(view.turn, goodMove({ ...view, step: view.turn }));
    const his = await bo.view();
    if (his.awaiting) await bo.move(his.turn, his.awaiting === 'play' ? anyPlay(his) : 'pass');
    view = await ada.view();
  }
  return view.status === 'playing' && !view.seats[1].place ? { code, ada, bo } : withAdaOut();
}

describe('someone who is out, and whose only rival is away,', () => {
  test('gets the result, which leaves out what a computer played', async () => {
    const { ada, bo } = await withAdaOut();
    const { turn } = await bo.view();
    await bo.ask('POST', '/away');
    const { status, permalink, seats } = await ada.view();
    expect(status).toBe('finished');

    const { moves, reviews, seats: standings } = await json(call(`${permalink}.json`));
    const his = moves.map((move, index) => ({ ...move, index })).filter(({ seat }) => seat === 1);
    const own = his.filter(({ covered }) => !covered?.includes(1));
    expect(own.filter(({ index }) => index > turn)).toEqual([]);
    expect(own.length).toBeGreaterThanOrEqual(his.filter(({ index }) => index < turn).length);
    const cheats = own.filter(({ cheat }) => cheat).length;
    expect([seats[1].cheats, standings[1].cheats]).toEqual([cheats, cheats]);
    expect(Math.max(...reviews[1].bluffsGotAway)).toBeLessThanOrEqual(turn + 1);
  });

  test('gets it at a table that an earlier release left paused', async () => {
    const { code, ada } = await withAdaOut();
    await rewrite(code, (table) => {
      table.chairs[1].person.isAway = true;
      table.deadline = null;
    });
    expect((await ada.view()).status).toBe('finished');
  });
});

describe('a rematch', () => {
  test('keeps every seat’s wins when its rules change, and names the game before', async () => {
    const { code, players } = await dealt(1, QUICK);
    await finish(players);
    const next = await rematchOf(players[0]);
    await rewrite(next.code, ({ chairs }) => {
      for (const chair of chairs) chair.wins = chair.person ? 1 : 2;
    });
    for (const change of [{ callSeconds: 10 }, { level: 'hard' }, { seats: 4 }]) {
      const { seats, previous } = await json(next.ask('POST', '/rules', change));
      expect([previous, ...seats.slice(0, 3).map(({ wins }) => wins)]).toEqual([code, 1, 2, 2]);
    }
  });

  test('that has expired leaves the invite working, and can be made again', async () => {
    const { code, players } = await dealt(1, QUICK);
    await finish(players);
    const next = await rematchOf(players[0]);
    await (await databaseOf())
      .updateTable('cheat_tables')
      .set({ expires_at: 1 })
      .where('code', '=', next.code)
      .execute();
    expect((await call(`/t/${code}`)).status).toBe(200);
    expect(await players[0].view()).toMatchObject({ status: 'finished', rematch: null });
    expect(await (await rematchOf(players[0])).view()).toMatchObject({
      status: 'waiting',
      round: 2,
    });
  });

  test('of a rematch is reached from the first invite in one request', async () => {
    const { code, players } = await dealt(1, QUICK);
    let [player] = players;
    for (let games = 0; games < 3; games++) {
      await finish([player]);
      player = await rematchOf(player, 'now');
    }
    expect(await (await call(`/t/${code}`)).text()).toContain(`Table ${player.code}.`);
  });
});

test('a replay’s picture is drawn with six people’s faces', async () => {
  const { permalink } = await finish((await dealt(6, { seats: 6, ends: 'first-out' })).players);
  expect((await call(`${permalink}.png`)).headers.get('content-type')).toBe('image/png');
});

test('Remove spares whoever has sat down since, and keeps out the key that it removed', async () => {
  const { players, onlooker } = await gather(2);
  const sit = (name) => json(onlooker.ask('POST', '/players', { name, key: `${name}’s key` }));
  const remove = (name) => json(players[0].ask('DELETE', `/players/1?name=${name}`));
  await players[1].ask('DELETE', '/players/1');
  expect((await sit('Cy')).seat).toBe(1);
  expect((await remove('Bo')).code).toBe('empty-seat');
  expect((await remove('Cy')).seats[1].human).toBe(false);
  expect(await sit('Cy')).toMatchObject({ status: 403, code: 'removed' });
});

test('a claim that comes straight after a call has the time to show that call added', async () => {
  const { players } = await dealt(1, { seats: 6, level: 'easy' });
  const [ada] = players;
  const left = ({ deadline, now }) => Date.parse(deadline) - Date.parse(now);
  const { turn } = await json(ada.move(0, anyPlay(await ada.view())));
  expect(left(await json(ada.move(turn, 'call')))).toBe(6000 + 2214);
});

test('time for which the server was down does not count against the player', async () => {
  const { code, players } = await dealt(1, { playSeconds: 45 });
  host.watch = new TableWatch(host.storage);
  onTestFinished(() => delete host.watch);
  const runOut = () =>
    rewrite(code, (table) => Object.assign(table, { deadline: table.deadline - 46_000 }));
  await runOut();
  const { turn, turns, deadline, now } = await players[0].view();
  expect([turn, turns, Date.parse(deadline) - Date.parse(now)]).toEqual([0, 0, 45_000]);

  vi.spyOn(host.watch, 'upForMs', 'get').mockReturnValue(60_000);
  await runOut();
  expect((await players[0].view()).seats[0].missed).toBe(1);
});
