import { expect, test, vi } from 'vitest';
import sweepFunction from '../../../netlify/functions/sweep.ts';
import { sweepClasses } from '../../../src/lesson/store/classes.ts';
import { KEPT_MS } from '../../../src/shared/codes.ts';
import { Lease } from '../../../src/shared/store/database.ts';
import { host, json, post } from '../../support/api.ts';
import { classApi, makeClass } from '../../support/classes.ts';
import { fixture } from '../../support/fixtures.ts';
import { serveForTest } from '../../support/server.ts';
import { newHome, openHome, scratchFolder, storeOf } from '../../support/storage.ts';

const folder = scratchFolder();

async function classAged(db, age, fields = {}) {
  const room = await makeClass(fields);
  await room.moveTo('you-first');
  await (await room.join()).play({ played: 0, user: 'RBR' });
  await db
    .updateTable('classes')
    .set({ made_at: Date.now() - age })
    .where('code', '=', room.code)
    .execute();
  return room;
}

async function codesLeft(db) {
  const tables = ['classes', 'class_pupils', 'class_games', 'class_results'];
  const rows = await Promise.all(tables.map((it) => db.selectFrom(it).select('code').execute()));
  return new Set(rows.flat().map(({ code }) => code));
}

test('a class past its time is gone at once, and a bounded sweep deletes the oldest first', async () => {
  const db = await openHome(await newHome(folder));
  const young = await classAged(db, KEPT_MS - 600_000);
  const old = await classAged(db, KEPT_MS + 1);
  await classAged(db, 2 * KEPT_MS);
  expect((await old.summary()).status).toBe(404);
  expect(await sweepClasses(await storeOf(), Date.now(), 1)).toBe(1);
  expect(await codesLeft(db)).toEqual(new Set([young.code, old.code]));
  await sweepFunction(new Request('https://deal.test'), host);
  expect(await codesLeft(db)).toEqual(new Set([young.code]));
});

test('an expired class’s key makes a new class, and is then that one’s', async () => {
  const db = await openHome(await newHome(folder));
  const old = await classAged(db, KEPT_MS + 1, { key: 'monday' });
  const response = await post('/api/classes', { key: 'monday' });
  const made = await response.json();
  expect([response.status, made.pupils]).toEqual([201, 0]);
  expect(made.token).not.toBe(old.token);
  expect((await makeClass({ key: 'monday' })).token).toBe(made.token);
  expect(await codesLeft(db)).toEqual(new Set([made.code]));
});

test('the server sweeps as it starts', async () => {
  const home = await newHome(folder);
  const db = await openHome(home);
  await classAged(db, KEPT_MS + 1);
  await serveForTest(home);
  await expect.poll(() => codesLeft(db)).toEqual(new Set());
});

/** Three pupils with 20 games each. */
async function busyClass(send) {
  const room = await makeClass({}, send);
  await room.moveTo('you-first');
  for (const pupil of [await room.join(), await room.join(), await room.join()]) {
    for (let played = 0; played < 20; played += 10)
      await pupil.play({ played, user: 'RBR', count: 10 });
  }
  return room;
}

test('the CSV has every game once, and is read only as it is taken', async ({ onTestFinished }) => {
  await openHome(await newHome(folder));
  const room = await busyClass();
  const query = vi.spyOn(Lease.prototype, 'executeQuery');
  onTestFinished(() => query.mockRestore());
  const reads = () => query.mock.calls.filter(([{ sql }]) => sql.includes('class_games')).length;
  const response = await room.ask('GET', '/games.csv');
  expect(reads()).toBe(0);
  const lines = (await response.text()).trim().split('\r\n');
  expect([lines.length, new Set(lines).size, reads()]).toEqual([61, 61, 3]);
});

test('a poll reads the class’s row once, and a brief one reads nothing else', async ({
  onTestFinished,
}) => {
  await openHome(await newHome(folder));
  const room = await makeClass({ title: 'Read once' });
  const pupil = await room.join();
  await room.moveTo('you-first');
  for (const [played, user] of ['RBR', 'RRR', 'BBR'].entries()) await pupil.play({ played, user });
  const query = vi.spyOn(Lease.prototype, 'executeQuery');
  onTestFinished(() => query.mockRestore());

  const whole = await pupil.view();
  const rows = JSON.stringify(query.mock.settledResults.map(({ value }) => value.rows));
  expect([whole.results.length, rows.match(/Read once/g).length]).toEqual([3, 1]);
  query.mockClear();
  expect(await json(pupil.ask('GET', '?brief=true'))).toEqual({
    ...whole,
    results: [],
    opinions: undefined,
  });
  expect(query).toHaveBeenCalledOnce();
});

test('a CSV that storage cuts short does not pass for the whole', async () => {
  const home = await newHome(folder);
  const db = await openHome(home);
  const room = await makeClass({}, (await serveForTest(home)).call);
  await room.join();
  await db.schema.dropTable('class_games').execute();
  await expect(room.ask('GET', '/games.csv').then((it) => it.text())).rejects.toThrow();
  expect((await room.summary()).code).toBe(room.code);
});

test('a frozen class opens whole, with its tokens and its games, and goes on', async () => {
  const { tables, teacher, pupil, view, csv } = fixture('stored-format-2-class.json');
  const home = await newHome(folder);
  const db = await openHome(home);
  for (const column of ['vote', 'prediction'])
    await db.schema.alterTable('class_pupils').dropColumn(column).execute();
  await db.deleteFrom('same_deal_migrations').where('name', 'like', '0006%').execute();
  for (const [table, rows] of Object.entries(tables))
    await db.insertInto(table).values(rows).execute();
  await db.updateTable('classes').set({ made_at: Date.now() }).execute();
  await openHome(home);
  const room = classApi({ code: view.code, token: teacher });
  expect(await room.pupilWith(pupil).view()).toMatchObject(view);
  expect((await room.join({ key: 'frozen' })).token).toBe(pupil);
  expect(await (await room.ask('GET', '/games.csv')).text()).toBe(csv);
  const { games } = await json(room.pupilWith(pupil).play({ played: 3, user: 'BBR' }));
  expect(games).toMatchObject([{ user: 'BBR', computer: view.pupil.computer }]);
  await room.moveTo('reveal', 1);
  const { opinions } = await room.pupilWith(pupil).predict('BBR');
  expect(opinions).toEqual({ fair: 0, unfair: 0, predicted: 1, right: 1 });
});
