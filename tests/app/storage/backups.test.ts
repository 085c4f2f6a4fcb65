import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { postgresFolder } from '../../../scripts/postgres.ts';
import { sqliteFile } from '../../../src/app/storage/local.ts';
import { json } from '../../support/api.ts';
import { cheatApi, plant, wonSteps } from '../../support/cheat.ts';
import { fixture } from '../../support/fixtures.ts';
import { FORMAT_1 } from '../../support/frozen.ts';
import { runProgram, sameDeal, serveForTest } from '../../support/server.ts';
import {
  envOf,
  newHome,
  openHome,
  postgresUrl,
  scratchFolder,
  withRawDatabase,
  writeEarlierRelease,
  writeFormat1,
} from '../../support/storage.ts';

const folder = scratchFolder();
const api = cheatApi();

/** As docs/storage.md tells an operator to. It gives the backup's file. */
async function backUp(home) {
  const file = join(folder, `${crypto.randomUUID()}.backup`);
  const { status } = await (postgresUrl
    ? runProgram(join(postgresFolder, 'pg_dump'), ['-Fc', '-f', file, home.databaseUrl])
    : sameDeal(['backup', file], { env: envOf(home) }));
  expect(status).toBe(0);
  return file;
}

async function restore({ dataDir, databaseUrl }, file) {
  if (databaseUrl) {
    const flags = ['--clean', '--if-exists', '--no-owner', '-d', databaseUrl, file];
    await runProgram(join(postgresFolder, 'pg_restore'), flags);
    return;
  }
  for (const ending of ['', '-wal', '-shm']) rmSync(sqliteFile(dataDir) + ending, { force: true });
  cpSync(file, sqliteFile(dataDir));
}

test('a backup of a running server restores every game and score as it then stood', async () => {
  const home = await newHome(folder);
  const first = await serveForTest(home);
  const before = cheatApi(first.call);
  await before.save((await before.win()).id, 'Ada');
  const view = await json(before.move(await before.start()));
  const file = await backUp(home);
  await before.move(view);
  await first.stop();

  await restore(home, file);
  const after = cheatApi((await serveForTest(home)).call);
  expect(await json(after.resume(view.id))).toEqual({ ...view, ranked: false });
  expect((await after.scores({ level: 'easy' })).scores).toMatchObject([{ name: 'Ada' }]);
});

test('a restore takes the score from a game that was live, and from no other', async () => {
  const [home, copy] = [await newHome(folder), await newHome(folder)];
  await openHome(home);
  const steps = wonSteps();
  const [live, won] = [await plant(steps.at(-2)), await plant(steps.at(-1))];
  const finish = async (id) => api.finish(await json(api.resume(id)));
  const file = await backUp(home);
  await openHome(home);
  expect((await finish(live)).earnsScore).toBe(true);

  await restore(copy, file);
  await openHome(copy);
  expect(await finish(live)).toMatchObject({ ranked: false, earnsScore: false });
  expect((await json(api.save(live, 'Ada'))).detail).toContain('backup');
  expect((await api.save(won, 'Bo')).status).toBe(201);

  const later = await plant(steps.at(-2));
  await openHome(copy);
  expect((await finish(later)).earnsScore).toBe(true);

  // By now the unranked game is over, but a second restore must not rank it again.
  await restore(home, await backUp(copy));
  await openHome(home);
  const saves = [await api.save(live, 'Ada'), await api.save(later, 'Cy')];
  expect(saves.map(({ status }) => status)).toEqual([409, 201]);
});

test('an upgrade keeps a live game ranked, and restoring the backup from before it does not', async () => {
  const home = await newHome(folder);
  const games = fixture('stored-format-2.json').tables.cheat_games;
  await writeEarlierRelease(home, { cheat_games: games.map((game) => ({ ...game, ranked: 1 })) });
  const file = await backUp(home);
  const isRanked = async () => {
    const server = await serveForTest(home);
    const view = await json(cheatApi(server.call).resume(FORMAT_1.live.id));
    await server.stop();
    return view.ranked;
  };
  expect(await isRanked()).toBe(true);
  await restore(home, file);
  expect(await isRanked()).toBe(false);
});

/** Every table's definition and rows. */
const contentsOf = (home) =>
  withRawDatabase(home, async (db) => {
    const { rows } = await sql`select type, name, sql from sqlite_master order by name`.execute(db);
    for (const table of rows.filter(({ type }) => type === 'table'))
      table.rows = await db.selectFrom(table.name).selectAll().execute();
    return rows;
  });

test.skipIf(postgresUrl)(
  'a backup of an earlier release’s database is just as that release left it, and so is the database',
  async () => {
    const [home, copy] = [await newHome(folder), await newHome(folder)];
    await writeEarlierRelease(home, {
      ...fixture('stored-format-2.json').tables,
      ...fixture('stored-format-2-class.json').tables,
      cheat_tables: fixture('stored-format-2-table.json').rows,
    });
    writeFormat1(home.dataDir, FORMAT_1.blobs);
    const contents = await contentsOf(home);
    const bytes = readFileSync(sqliteFile(home.dataDir));
    await restore(copy, await backUp(home));
    expect(readFileSync(sqliteFile(home.dataDir)).equals(bytes)).toBe(true);
    expect([await contentsOf(home), await contentsOf(copy)]).toEqual([contents, contents]);
  },
);
