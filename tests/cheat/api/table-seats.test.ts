import { expect, test } from 'vitest';
import { hexDigest } from '../../../src/shared/digest.ts';
import { call, json, ORIGIN, post } from '../../support/api.ts';
import { databaseOf, useStorage } from '../../support/storage.ts';
import { dealt, finish, gather, seatAt, statusOf } from '../../support/tables.ts';

useStorage();
const make = (body) => post('/api/cheat/tables', body);
const namesAt = async (seat) => (await seat.view()).seats.map(({ name }) => name);

test('a new table seats its host, and waits with nothing dealt', async () => {
  const response = await make({ name: ' Ada ', seats: '5', CLAIMS: 'Ascending', callSeconds: 9 });
  const view = await response.json();
  expect(response.status).toBe(201);
  expect(view).toMatchObject({
    status: 'waiting',
    invite: `${ORIGIN}/t/${view.code}`,
    rules: { seats: 5, claims: 'ascending', ends: 'two-left' },
    ...{ level: 'normal', playSeconds: 45, callSeconds: 9 },
    ...{ seat: 0, host: 0, hand: [], turn: 0, awaiting: null, deadline: null, paused: false },
  });
  expect(view.code).toMatch(/^[^\W_01258AEGILOSUZa-z]{6}$/);
  expect(view.token).toMatch(/^[0-9a-f]{32}$/);
  expect(view.seats.map(({ name, human }) => human && name)).toEqual([
    'Ada',
    false,
    false,
    false,
    false,
  ]);
  expect(Object.keys(view).filter((name) => /^(id|step|ranked|seed)$/.test(name))).toEqual([]);
  const onlooker = await seatAt({ code: view.code.toLowerCase() }).view();
  expect(onlooker).toMatchObject({ code: view.code, seat: null, hand: null });
});

test.each([
  [{}, 'name'],
  [{ name: '\u2800' }, 'name'],
  [{ name: 'a'.repeat(25) }, 'name'],
  [{ name: 'Ada', seed: 'x' }, 'seed'],
  [{ name: 'Ada', seed: { toString: 1 } }, 'seed'],
  [{ name: 'Ada', seats: 11 }, 'seats'],
  [{ name: 'Ada', playSeconds: 0 }, 'playSeconds'],
  [{ name: 'Ada', callSeconds: 601 }, 'callSeconds'],
])('%j is refused for its %s', async (body, field) => {
  expect(await json(make(body))).toMatchObject({ status: 400, field });
});

test('a key sent again, or twice at once, gets the same seat and token, and neither is stored', async () => {
  const made = await Promise.all([1, 2, 3].map(() => make({ name: 'Ada', key: 'her-own-key' })));
  expect(made.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  const hosts = await Promise.all(made.map(json));
  expect(new Set(hosts.map(({ code, token }) => code + token)).size).toBe(1);

  const join = () =>
    seatAt({ code: hosts[0].code }).ask('POST', '/players', { name: 'Bo', key: 'his' });
  const joined = await Promise.all([join(), join()]);
  expect(joined.map(({ status }) => status).sort()).toEqual([200, 201]);
  await seatAt(hosts[0]).ask('POST', '/start');
  const again = await json(join());
  expect(again).toMatchObject({ seat: 1, token: (await joined[0].json()).token });
  expect((await seatAt(again).view()).hand).toHaveLength(13);

  const stored = JSON.stringify(
    await (await databaseOf()).selectFrom('cheat_tables').selectAll().execute(),
  );
  for (const secret of ['her-own-key', hosts[0].token, again.token])
    expect(stored).not.toContain(secret);
});

test('names may not match, and a computer player gives way to a person’s', async () => {
  const { onlooker } = await gather(1, { name: 'Mary Ann', seats: 6 });
  const join = (name) => statusOf(onlooker.ask('POST', '/players', { name }));
  for (const name of ['MARY  ANN', 'maryann', 'Mary\u200B\u00A0Ann'])
    expect(await join(name)).toBe(409);
  for (const name of ['Máry Ann', 'otter']) expect(await join(name)).toBe(201);
  const names = (await namesAt(onlooker)).map((name) => name.toLowerCase());
  expect(names.slice(0, 3)).toEqual(['mary ann', 'máry ann', 'otter']);
  expect(new Set(names).size).toBe(6);
});

test('of eight who come at once to three seats, three sit; and nobody joins after the deal', async () => {
  const { onlooker } = await gather(1);
  const join = (name, seat = onlooker) => json(seat.ask('POST', '/players', { name }));
  const replies = await Promise.all([...'bcdefghi'].map((name) => join(name)));
  expect(replies.map((it) => it.seat ?? it.status).sort()).toEqual([
    1, 2, 3, 409, 409, 409, 409, 409,
  ]);
  expect((await join('Late', (await dealt(1)).onlooker)).detail).toContain('has started');
});

test('a stranger gets 401, a player doing the host’s job 403, and a wrong code 404', async () => {
  const { code, onlooker, players } = await gather(2);
  const elsewhere = seatAt({ code, token: (await gather(1)).players[0].token });
  for (const path of ['/start', '/moves', '/rules', '/away', '/reactions', '/rematch']) {
    for (const stranger of [onlooker, elsewhere])
      expect(await statusOf(stranger.ask('POST', path)), path).toBe(401);
  }
  expect(await statusOf(elsewhere.ask('GET', ''))).toBe(401);
  for (const [method, path] of [
    ['POST', '/start'],
    ['POST', '/rules'],
    ['DELETE', '/players/0'],
  ])
    expect(await statusOf(players[1].ask(method, path)), path).toBe(403);
  for (const wrong of ['AAAAAA', 'x'])
    expect(await statusOf(call(`/api/cheat/tables/${wrong}`))).toBe(404);
});

test('the host removes someone, changes the rules and leaves, and the next person is host', async () => {
  const { players, onlooker } = await gather(4, { claims: 'ascending' });
  const [ada, bo, cy, di] = players;
  expect(await json(ada.ask('POST', '/rules', { seats: 3 }))).toMatchObject({
    status: 409,
    field: 'seats',
  });
  expect((await json(ada.ask('DELETE', '/players/1'))).seat).toBe(0);
  expect(await statusOf(bo.ask('GET', ''))).toBe(401);
  expect(await statusOf(ada.ask('DELETE', '/players/1'))).toBe(409);
  expect((await json(ada.ask('POST', '/rules', { seats: 3 }))).rules).toMatchObject({
    seats: 3,
    claims: 'ascending',
  });
  expect(await namesAt(onlooker)).toEqual(['Ada', 'Cy', 'Di']);
  expect(await json(ada.ask('DELETE', '/players/0'))).toMatchObject({ seat: null, host: 1 });
  expect(await statusOf(di.ask('POST', '/start'))).toBe(403);
  const started = await json(cy.ask('POST', '/start'));
  expect(started).toMatchObject({ status: 'playing', seat: 1, awaiting: 'call' });
  expect(await json(cy.ask('POST', '/start'))).toMatchObject({
    version: started.version,
    hand: started.hand,
  });
  expect(await statusOf(cy.ask('POST', '/rules', { seats: 4 }))).toBe(409);
});

test('whoever comes to an empty lobby is its host', async () => {
  const { players, onlooker } = await gather(1);
  expect((await json(players[0].ask('DELETE', '/players/0'))).host).toBe(null);
  expect(await json(onlooker.ask('POST', '/players', { name: 'Bo' }))).toMatchObject({
    seat: 0,
    host: 0,
  });
});

test('the end opens the seed and a replay with names, and one rematch moves everyone round', async () => {
  const { code, players, onlooker } = await dealt(3, { level: 'easy', ends: 'first-out' });
  expect(await statusOf(players[0].ask('POST', '/rematch'))).toBe(409);
  const { commitment } = await onlooker.view();
  const end = await finish(players);
  expect(hexDigest(end.seed)).toBe(commitment);
  const text = await (await call(`${end.permalink}.json`)).text();
  expect(JSON.parse(text)).toMatchObject({ shared: true, ranked: false, seed: end.seed });
  expect(JSON.parse(text).seats.map(({ name, cheats }) => [name, cheats])).toEqual(
    ['Ada', 'Bo', 'Cy', end.seats[3].name].map((name, seat) => [name, end.seats[seat].cheats]),
  );
  for (const secret of [code, ...players.map(({ token }) => token)])
    expect(text).not.toContain(secret);

  await players[2].ask('DELETE', '/players/2');
  expect(await (await call(`${end.permalink}.json`)).text()).toBe(text);
  const asked = await Promise.all(
    [0, 1, 0, 1].map((seat) => json(players[seat].ask('POST', '/rematch'))),
  );
  const { rematch } = await onlooker.view();
  expect(asked.map((view) => view.rematch)).toEqual(Array(4).fill(rematch));
  const next = await seatAt({ code: rematch, token: players[1].token }).view();
  expect(next).toMatchObject({ status: 'playing', round: 2, seat: 0, host: 3, awaiting: 'play' });
  expect(next.commitment).not.toBe(commitment);
  const won = (seat) => Number(end.seats[seat].place === 1);
  expect(next.seats.map(({ name, wins }) => [name, wins])).toEqual([
    ['Bo', won(1)],
    ['Duck', 0],
    ['Frog', won(3)],
    ['Ada', won(0)],
  ]);
});

test('a rematch can wait in a lobby for someone new', async () => {
  const { players } = await dealt(1, { level: 'easy', ends: 'first-out' });
  await finish(players);
  const { rematch } = await json(players[0].ask('POST', '/rematch', { deal: 'later' }));
  const joined = await json(seatAt({ code: rematch }).ask('POST', '/players', { name: 'Late' }));
  expect(joined).toMatchObject({ status: 'waiting', round: 2, seat: 0, host: 3 });
});
