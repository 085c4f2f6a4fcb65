import { sql } from 'kysely';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { functionFor } from '../../../src/app/server/functions.ts';
import { sweep } from '../../../src/app/sweep.ts';
import { GAME_LIMIT } from '../../../src/cheat/api/games.ts';
import { TABLE_LIMIT } from '../../../src/cheat/api/tables/seats.ts';
import { CLASS_LIMIT } from '../../../src/lesson/api/teacher.ts';
import { GUESS_LIMIT } from '../../../src/shared/http/limits.ts';
import { range } from '../../../src/shared/lists.ts';
import { host, json, ORIGIN, posting } from '../../support/api.ts';
import { makeClass } from '../../support/classes.ts';
import { databaseOf, useStorage } from '../../support/storage.ts';
import { slowTest } from '../../support/suite.ts';
import { gather, statusOf } from '../../support/tables.ts';

// The functions get only an address and storage, as on Netlify, so they can count nowhere else.

useStorage();

const from = (ip) => async (path, init) => {
  const url = new URL(path, ORIGIN);
  return functionFor(url.pathname)(new Request(url, init), { ip, storage: host.storage });
};
const school = from('192.0.2.1');
const wrongCode = (n) => `A${String(n).padStart(5, '0')}`;
const query = async (statement) => (await statement.execute(await databaseOf())).rows;
const clearCounts = () => query(sql`delete from address_limits`);

/** Adds uses to the one count that there is. */
const addUses = (uses, { everyMs }) =>
  query(sql`update address_limits set whole_at = whole_at + ${sql.lit(uses * everyMs)}`);

/** Leaves the school so many wrong codes short of its limit, or over it. */
async function guessUpTo(beyond) {
  await clearCounts();
  await school('/t/AAAAAA');
  await addUses(GUESS_LIMIT.burst - 1 + beyond, GUESS_LIMIT);
}

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2030, 0, 1, 9) });
  onTestFinished(() => vi.useRealTimers());
  await clearCounts();
});

test.each([
  ['/api/cheat/games', GAME_LIMIT, {}],
  ['/api/cheat/tables', TABLE_LIMIT, { name: 'Ada' }],
  ['/api/classes', CLASS_LIMIT, {}],
])('%s stops one address at its limit, until time has passed', async (path, limit, body) => {
  const make = (send) => send(path, posting(body));
  await make(school);
  await addUses(limit.burst - 2, limit);
  const replies = await Promise.all(range(5).map(() => make(school)));
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 429, 429, 429, 429]);
  const refused = await make(school);
  expect(await refused.json()).toMatchObject({ code: 'too-many-made' });
  expect(await statusOf(make(from('192.0.2.2')))).toBe(201);
  vi.advanceTimersByTime(1000 * refused.headers.get('retry-after'));
  expect([await statusOf(make(school)), await statusOf(make(school))]).toEqual([201, 429]);
});

test('a flood gets no answer, right code or wrong, and stops nobody who has joined', async () => {
  const table = await gather(1, {}, school);
  const room = await makeClass({}, school);
  await guessUpTo(10);
  const tries = [{}, { authorization: 'Bearer x' }, { 'same-deal-token': room.token }].flatMap(
    (headers) =>
      [table.code, 'AAAAAA'].flatMap((code) => [
        school(`/t/${code}`, { headers }),
        school(`/api/cheat/tables/${code}`, { headers }),
        school(`/api/cheat/%74ables/${code}`, { headers }),
        school(`/api/cheat/tables/${code}/players`, posting({ name: 'Zed' }, headers)),
      ]),
  );
  expect(await Promise.all(tries.map(statusOf))).toEqual(Array(24).fill(429));
  expect(await statusOf(school(`/api/classes/${room.code}`))).toBe(429);
  expect(JSON.stringify(await table.players[0].view())).not.toContain('Zed');
  expect(await statusOf(room.moveTo('you-first'))).toBe(200);
  expect(await statusOf(from('192.0.2.2')(`/t/${table.code}`))).toBe(200);
});

slowTest(
  'guesses that are sent all at once get the allowance, and five more after a wait',
  async () => {
    await guessUpTo(-20);
    const statuses = await Promise.all(
      range(100).map((n) => statusOf(school(`/t/${wrongCode(n)}`))),
    );
    expect(statuses.filter((status) => status === 404)).toHaveLength(25);
  },
);

test('a class still joins together once a guesser at its address has reached the limit', async () => {
  const room = await makeClass({}, school);
  await guessUpTo(0);
  const pupils = await Promise.all(range(30).map(() => room.join()));
  expect(new Set(pupils.map(({ pupil }) => pupil.name)).size).toBe(30);
});

slowTest('a thousand pupils each mistype twice and make a game, a table and a class', async () => {
  const statuses = new Set();
  for (const n of range(1000)) {
    const replies = await Promise.all([
      school(`/api/classes/${wrongCode(n)}`),
      school(`/api/cheat/tables/${wrongCode(n)}`),
      school('/api/cheat/games', posting({})),
      school('/api/cheat/tables', posting({ name: 'Ada' })),
      school('/api/classes', posting({})),
    ]);
    statuses.add(replies.map(({ status }) => status).join());
  }
  expect([...statuses]).toEqual(['404,404,201,201,201']);
});

test.each([
  ['1.2.3.4:5678', '::ffff:1.2.3.4', 1],
  ['[2001:DB8::1:2]:443', '2001:db8::ffff', 1],
  ['2001:db8::1', '2001:db8:0:1::1', 2],
])('%s and %s have %i count between them', async (first, second, counts) => {
  for (const address of [first, second]) await from(address)('/t/AAAAAA');
  expect(await query(sql`select * from address_limits`)).toHaveLength(counts);
});

test('no address is stored, and the next day its hash and the salt are deleted', async () => {
  const stored = async () => [
    ...(await query(sql`select hash as text from address_limits`)),
    ...(await query(sql`select salt as text from address_salts`)),
  ];
  await guessUpTo(1e6);
  const first = await stored();
  expect(first).toEqual(Array(2).fill({ text: expect.stringMatching(/^[0-9a-f-]{32,36}$/) }));

  vi.advanceTimersByTime(86_400_000);
  expect((await json(school('/t/AAAAAA'))).code).toBe('no-table');
  const second = await stored();
  expect(new Set([...first, ...second].map(({ text }) => text)).size).toBe(4);
  expect(second).toHaveLength(2);

  vi.advanceTimersByTime(86_400_000);
  await sweep(host.storage);
  expect(await stored()).toEqual([]);
});
