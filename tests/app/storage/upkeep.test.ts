import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { addressOf } from '../../../src/cheat/store/games.ts';
import { prune } from '../../../src/cheat/store/prune.ts';
import { toTimestamp } from '../../../src/cheat/store/schema.ts';
import { MIGRATIONS } from '../../../src/shared/store/migration-files.ts';
import { call, json } from '../../support/api.ts';
import { cheatApi, plant, wonSteps } from '../../support/cheat.ts';
import { FORMAT_1 } from '../../support/frozen.ts';
import { sameDeal } from '../../support/server.ts';
import {
  envOf,
  newHome,
  oldScores,
  openHome,
  scratchFolder,
  writeFormat1,
} from '../../support/storage.ts';
import { slowTest } from '../../support/suite.ts';
import { anyPlay, dealt, finish, gather, statusOf } from '../../support/tables.ts';

const folder = scratchFolder();
const api = cheatApi();
const SHORT = { level: 'easy', ends: 'first-out' };
const DAY = 86_400_000;

async function operator() {
  const home = await newHome(folder);
  return { db: await openHome(home), run: (...args) => sameDeal(args, { env: envOf(home) }) };
}

test('forget replaces every person’s name in a replay, and nothing else', async () => {
  const { db, run } = await operator();
  const { players } = await dealt(3, SHORT);
  await players[2].ask('DELETE', '/players/2');
  const { permalink, code } = await finish(players.slice(0, 2));
  const { rematch } = await json(players[0].ask('POST', '/rematch'));
  const before = await json(call(`${permalink}.json`));

  const { stdout } = await run('forget', `${permalink}#turn=3`);
  expect(stdout).toContain(`Replaced "Ada", "Bo" and "Cy" at table ${code}.`);
  expect(stdout).toContain(`Replaced "Bo" and "Ada" at table ${rematch}.`);
  const seats = before.seats.map((it, n) => (n < 3 ? { ...it, name: `Player ${n + 1}` } : it));
  expect(await json(call(`${permalink}.json`))).toEqual({ ...before, seats });
  expect((await players[1].view()).seat).toBe(1);

  const rows = ['cheat_tables', 'cheat_reviews'].map((it) =>
    db.selectFrom(it).selectAll().execute(),
  );
  expect(JSON.stringify(await Promise.all(rows))).not.toMatch(/\b(Ada|Bo|Cy)\b/);
});

slowTest('forget and prune say what is wrong with what they were given', async () => {
  const { run } = await operator();
  for (const [args, cause] of [
    [['forget', addressOf(await plant(wonSteps().at(-1)))], 'hide-score'],
    [['forget', '0'.repeat(32)], 'no game with friends'],
    [['forget'], 'replay link'],
    [['prune'], '--days 90'],
    [['prune', '--days', '1.5'], 'whole number'],
  ])
    expect(await run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test('prune deletes only what is unfinished and untouched, and a dry run only counts', async () => {
  const { db, run } = await operator();
  const [left, resumed, won] = [
    await api.start(),
    await api.start(),
    await plant(wonSteps().at(-1)),
  ];
  const tables = [await gather(1), await dealt(2), await dealt(2), await dealt(1, SHORT)];
  await finish(tables[3].players);
  for (const table of ['cheat_games', 'cheat_tables'])
    await db
      .updateTable(table)
      .set({ touched_at: toTimestamp(Date.now() - 31 * DAY) })
      .execute();
  await api.move(resumed);
  await tables[2].players[0].move(0, anyPlay(await tables[2].players[0].view()));
  const statuses = () =>
    Promise.all(
      [
        ...[left.id, resumed.id, won].map(api.resume),
        ...tables.map((it) => it.onlooker.ask('GET', '')),
      ].map(statusOf),
    );

  const found = '1 unfinished game and 2 unfinished tables, untouched for 30 days.\n';
  expect((await run('prune', '--days', '30', '--dry-run')).stdout).toBe(`Would delete ${found}`);
  expect(await statuses()).toEqual(Array(7).fill(200));
  expect((await run('prune', '--days', '30')).stdout).toBe(`Deleted ${found}`);
  expect(await statuses()).toEqual([404, 200, 200, 404, 404, 200, 200]);
});

test('prune keeps a table that everyone has left, which finishes when it is opened', async () => {
  const { db } = await operator();
  const [left, paused] = [await dealt(2, SHORT), await dealt(2, SHORT)];
  for (const { players } of [left, paused]) await players[0].ask('DELETE', '/players/0');
  await left.players[1].ask('DELETE', '/players/1');
  await paused.players[1].ask('POST', '/away');
  expect(await prune(db, 'cheat_tables', { before: Date.now() + DAY, isDryRun: false })).toBe(1);
  expect((await left.onlooker.view()).status).toBe('finished');
});

test('games from before there were dates count from the upgrade, however many they are', async () => {
  const { db } = await operator();
  const [game] = wonSteps();
  for (let n = 0; n < 210; n++) await plant(game);
  const { script } = MIGRATIONS.find(({ name }) => name.startsWith('0005'));
  await db.updateTable('cheat_games').set({ touched_at: null }).execute();
  await sql.raw(/^update cheat_games.*/m.exec(script)[0]).execute(db);
  const pruned = (ms) => prune(db, 'cheat_games', { before: Date.now() + ms, isDryRun: false });
  expect([await pruned(-600_000), await pruned(600_000)]).toEqual([0, 210]);
});

test('a pruned game from format 1 stays away when its folder is imported again', async () => {
  const home = await newHome(folder);
  writeFormat1(home.dataDir, FORMAT_1.blobs);
  await openHome(home);
  const { stdout } = await sameDeal(['prune', '--days', '0'], { env: envOf(home) });
  expect(stdout).toContain('Deleted 1 unfinished game');
  writeFormat1(home.dataDir, { scores: oldScores(1) });
  await openHome(home);
  expect((await api.scores({})).total).toBe(1);
  expect(await statusOf(api.resume(FORMAT_1.live.id))).toBe(404);
  expect(await statusOf(api.resume(FORMAT_1.finished.id))).toBe(200);
});
