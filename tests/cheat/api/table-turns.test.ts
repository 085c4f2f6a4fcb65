import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { addressOf } from '../../../src/cheat/store/games.ts';
import { loadTable } from '../../../src/cheat/store/tables.ts';
import { call, json } from '../../support/api.ts';
import { storeOf, useStorage } from '../../support/storage.ts';
import { anyPlay, dealt, gather, statusOf } from '../../support/tables.ts';

useStorage();
beforeEach(() => vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => vi.useRealTimers());
const wait = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
const secondsLeft = ({ deadline, now }) => (Date.parse(deadline) - Date.parse(now)) / 1000;

/** Four people, with the first play just laid. */
async function opened() {
  const table = await dealt(4);
  const play = anyPlay(await table.players[0].view());
  return { ...table, play, view: await json(table.players[0].move(0, play)) };
}

test('after a play everyone else is asked at once, and only its player sees the cards', async () => {
  const { players, onlooker, play, view } = await opened();
  const views = await Promise.all([...players, onlooker].map((it) => it.view()));
  expect(views.map(({ awaiting }) => awaiting)).toEqual([null, 'call', 'call', 'call', null]);
  expect(views.map(({ events }) => events[0].cards)).toEqual([play.cards, null, null, null, null]);
  expect(view).toMatchObject({ turn: 0, turns: 1, pile: 1 });
  expect(secondsLeft(view)).toBe(6);
});

test('the first call wins, and the later ones cost nothing', async () => {
  const { players, onlooker } = await opened();
  const statuses = await Promise.all(players.slice(1).map((it) => statusOf(it.move(0, 'call'))));
  expect(statuses.toSorted()).toEqual([200, 409, 409]);
  const { events, seats } = await onlooker.view();
  expect(events[0].call.caller).toBe(statuses.indexOf(200) + 1);
  for (const late of [1, 2, 3].filter((seat) => statuses[seat - 1] === 409))
    expect(seats[late].cards).toBe(13);
});

test('passes at once all succeed, and nobody can tell who has passed', async () => {
  const { players, onlooker } = await opened();
  const others = () => Promise.all([players[0], players[3], onlooker].map((it) => it.view()));
  const [before, { version }] = [await others(), await players[1].view()];
  expect(await Promise.all([1, 2].map((seat) => statusOf(players[seat].move(0, 'pass'))))).toEqual([
    200, 200,
  ]);
  expect(await others()).toEqual(before);
  expect(await json(players[1].ask('GET', `?after=${version}`))).toMatchObject({ awaiting: null });
  expect(await statusOf(players[1].move(0, 'call'))).toBe(409);
  expect(await json(players[3].move(0, 'pass'))).toMatchObject({
    turn: 1,
    events: [{ call: null }],
  });
});

test('an accepted move sent again applies nothing, and any other is refused', async () => {
  const { players, onlooker, play } = await opened();
  const [ada, bo, cy, di] = players;
  const refusalOf = async (seat, turn, move) => (await json(seat.move(turn, move))).status;
  expect(await refusalOf(bo, 0, anyPlay(await bo.view()))).toBe(409);
  expect(await refusalOf(ada, 0, 'call')).toBe(409);
  await bo.move(0, 'pass');
  await cy.move(0, 'call');
  const settled = await onlooker.view();
  for (const [seat, move] of [
    [ada, play],
    [bo, 'pass'],
    [cy, 'call'],
  ])
    expect(await statusOf(seat.move(0, move))).toBe(200);
  const [own, stolen] = [anyPlay(await bo.view()), anyPlay(await di.view())];
  expect([
    await refusalOf(di, 0, 'pass'),
    await refusalOf(bo, 2, own),
    await refusalOf(di, 1, stolen),
    await refusalOf(bo, 1, stolen),
    await refusalOf(bo, 1, 'pass'),
  ]).toEqual([409, 409, 409, 400, 400]);
  expect(await onlooker.view()).toEqual(settled);
  expect(await refusalOf((await gather(1)).players[0], 0, 'pass')).toBe(409);
});

test('a poll gets 204 until a deadline runs out, then applies one, and the next runs from then', async () => {
  const { onlooker, view } = await opened();
  const poll = () => onlooker.ask('GET', `?after=${view.version}&wait=25`);
  wait(5.999);
  expect(await statusOf(poll())).toBe(204);
  wait(3600);
  const views = await Promise.all([json(poll()), json(poll()), json(poll())]);
  expect(views.map((it) => [it.turn, it.turns, secondsLeft(it)])).toEqual(
    Array(3).fill([1, 1, 45]),
  );
});

test('a late move is refused, even the very play that was made for it', async () => {
  const { players } = await dealt(2);
  wait(45);
  const { events, seats } = await players[0].view();
  expect(seats[0]).toMatchObject({ missed: 1, away: false });
  expect(
    await statusOf(
      players[0].move(0, { type: 'play', rank: events[0].rank, cards: events[0].cards }),
    ),
  ).toBe(409);
  wait(6);
  expect(await statusOf(players[1].move(0, 'call'))).toBe(409);
});

test('two missed plays make a seat away; with all away the game pauses, until one comes back', async () => {
  const { players, onlooker } = await dealt(2, { seats: 3 });
  const next = async () => {
    wait(600);
    return onlooker.view();
  };
  let view = await next();
  while (!view.seats[0].away) view = await next();
  expect(view).toMatchObject({ turn: 3, host: 1, paused: false });
  while (!view.paused) view = await next();
  expect(view).toMatchObject({ status: 'playing', turn: 4, deadline: null });
  expect((await next()).version).toBe(view.version);

  expect((await json(players[0].move(4, 'pass'))).detail).toContain('Take your seat back');
  const back = await json(players[0].ask('DELETE', '/away'));
  expect(back).toMatchObject({ paused: false, awaiting: 'call', host: 0 });
  expect(secondsLeft(back)).toBe(6);
  expect(await json(players[0].move(4, 'pass'))).toMatchObject({ turn: 5, turns: 6 });
});

test('nobody waits for someone on a break, and once all have left the computers finish', async () => {
  const { code, onlooker, players } = await dealt(2);
  const { seed } = (await loadTable(await storeOf(), ['code', code])).open();
  expect(await json(players[0].ask('POST', '/away'))).toMatchObject({ turns: 1, awaiting: null });
  const replay = () => statusOf(call(`/cheat/replay/${addressOf(seed)}.json`));
  expect(await replay()).toBe(404);
  const removed = await json(players[1].ask('DELETE', '/players/0'));
  expect(removed.seats[0]).toMatchObject({ name: 'Ada', human: false, left: true });
  const { version } = await json(players[1].ask('DELETE', '/players/1'));
  expect(await json(onlooker.ask('GET', `?after=${version}`))).toMatchObject({
    status: 'finished',
    seed,
  });
  expect(await replay()).toBe(200);
});

test('reactions are from a fixed list, one a second, and leave the clock alone', async () => {
  const { players, onlooker, view } = await opened();
  const react = (kind) => statusOf(players[1].ask('POST', '/reactions', { kind }));
  expect([await react('<b>'), await react('Laugh'), await react('gasp')]).toEqual([400, 200, 429]);
  wait(1);
  expect(await react('gasp')).toBe(200);
  const seen = await json(onlooker.ask('GET', `?after=${view.version}`));
  expect(seen.seats[1].reaction).toEqual({ kind: 'gasp', at: seen.now });
  expect(seen.deadline).toBe(view.deadline);
});

describe('a nudge', () => {
  async function nudged() {
    const table = await gather(3);
    return { ...table, view: await json(table.players[2].ask('POST', '/nudge')) };
  }

  test('gives a silent host a minute, and then the next person can deal', async () => {
    const { players, onlooker, view } = await nudged();
    expect([view.status, secondsLeft(view)]).toEqual(['waiting', 60]);
    wait(59);
    expect(secondsLeft(await json(players[1].ask('POST', '/nudge')))).toBe(1);
    expect(await statusOf(players[1].ask('POST', '/start'))).toBe(403);
    wait(1);
    expect(await onlooker.view()).toMatchObject({
      host: 1,
      deadline: null,
      seats: { 0: { away: true } },
    });
    expect((await json(players[1].ask('POST', '/start'))).status).toBe('playing');
    expect(await statusOf(players[2].ask('POST', '/nudge'))).toBe(409);
  });

  test.each([
    ['answers', 'DELETE', '/away', 0],
    ['changes the rules', 'POST', '/rules', 0],
    ['steps away', 'POST', '/away', 1],
    ['leaves', 'DELETE', '/players/0', 1],
  ])('ends when the host %s', async (_, method, path, host) => {
    const { players, onlooker } = await nudged();
    await players[0].ask(method, path);
    wait(60);
    expect(await onlooker.view()).toMatchObject({ host, deadline: null });
  });

  test('runs on while others come and go, and takes nothing from the first play', async () => {
    const { players } = await nudged();
    wait(50);
    await players[1].ask('POST', '/away');
    expect(await statusOf(players[1].ask('POST', '/nudge'))).toBe(409);
    expect(secondsLeft(await json(players[1].ask('DELETE', '/away')))).toBe(10);
    expect(secondsLeft(await json(players[0].ask('POST', '/start')))).toBe(45);
  });
});

test('a review holds nothing that a computer did for a person', async () => {
  const { players, onlooker } = await dealt(2, { level: 'easy' });
  await players[0].ask('POST', '/away');
  // Bo lays a card on every turn and calls every claim, so there is plenty to find fault with.
  let view = await players[1].view();
  while (view.turn < 40 && view.awaiting) {
    view = await json(
      players[1].move(view.turn, view.awaiting === 'play' ? anyPlay(view) : 'call'),
    );
  }
  await players[1].ask('DELETE', '/players/1');
  await players[0].ask('DELETE', '/players/0');
  const { moves, reviews } = await json(call(`${(await onlooker.view()).permalink}.json`));
  const turnsIn = ({ bluffsGotAway, callsMissed, callsWasted, mistakes }) => [
    ...bluffsGotAway,
    ...callsMissed,
    ...callsWasted,
    ...mistakes.map(({ turn }) => turn),
  ];
  expect(turnsIn(reviews[0])).toEqual([]);
  expect(turnsIn(reviews[1])).not.toEqual([]);
  const firstCovered = moves.findIndex(({ seat }, turn) => seat === 1 && turn >= view.turn);
  expect(Math.max(...turnsIn(reviews[1]))).toBeLessThanOrEqual(
    firstCovered < 0 ? moves.length : firstCovered,
  );
});

test('a view leaves out the events before `since`, and nothing else', async () => {
  const { players } = await dealt(2);
  await players[0].move(0, anyPlay(await players[0].view()));
  await players[1].move(0, 'pass');
  const moved = await json(players[1].move(1, { ...anyPlay(await players[1].view()), since: 1 }));
  const whole = await players[1].view();
  expect([whole.turn, whole.events.length]).toEqual([1, 2]);
  expect(moved).toEqual({ ...whole, events: whole.events.slice(1) });
  expect(await json(players[1].ask('GET', '?since=1'))).toEqual(moved);
  expect(await json(players[1].ask('GET', '?since=2'))).toEqual(whole);
});
