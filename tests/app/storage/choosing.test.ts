import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sqliteFile } from '../../../src/app/storage/local.ts';
import { postgresPool } from '../../../src/shared/store/postgres.ts';
import { cheatApi } from '../../support/cheat.ts';
import { fixture } from '../../support/fixtures.ts';
import { FORMAT_1, HIDDEN_ADDRESS } from '../../support/frozen.ts';
import { sameDeal, serveForTest } from '../../support/server.ts';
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

// Which database a command opens, what it may do there, and who may read the files.

const folder = scratchFolder();
const api = cheatApi();
const PRUNE = ['prune', '--days', '0'];
const runIn = (home, ...args) =>
  sameDeal(args, { env: { ...envOf(home), NETLIFY_AUTH_TOKEN: '' } });

test.each([
  [['--context', 'deploy-preview'], 'Name it with --site'],
  [['--branch', 'feature'], 'Name it with --site'],
  [['--site', 'local', '--data-dir', folder], '--data-dir and --site'],
])('prune with %j is refused, and deletes nothing', async (flags, cause) => {
  const home = await newHome(folder);
  await openHome(home);
  const { id } = await api.start();
  const refusal = { status: 2, stdout: '', stderr: expect.stringContaining(cause) };
  expect(await runIn(home, ...PRUNE, ...flags)).toEqual(refusal);
  expect((await api.resume(id)).status).toBe(200);
});

test.runIf(postgresUrl).each([
  [['--data-dir', folder], 'Unset DATABASE_URL, or leave out --data-dir'],
  [['--site', 'local', '--branch', 'feature'], 'Unset DATABASE_URL, or leave out --branch'],
])('prune with %j beside DATABASE_URL is refused', async (flags, cause) => {
  const home = await newHome(folder);
  await openHome(home);
  const { id } = await api.start();
  expect((await runIn(home, ...PRUNE, ...flags)).stderr).toContain(cause);
  expect((await api.resume(id)).status).toBe(200);
});

test('the server and the commands say which database they opened', async () => {
  const home = await newHome(folder);
  const url = home.databaseUrl && new URL(home.databaseUrl);
  const name = url
    ? `the Postgres database "${url.pathname.slice(1)}" at ${url.host}`
    : `the SQLite database ${sqliteFile(home.dataDir)}`;
  const { lines } = await serveForTest(home, '--data-dir', home.dataDir);
  await expect.poll(() => lines.at(-1)).toBe(`Using ${name}.`);
  expect((await runIn(home, ...PRUNE)).stderr).toBe(`Using ${name}.\n`);
  expect((await runIn(home, ...PRUNE, '--dry-run')).stderr).toBe(`Reading ${name}.\n`);
});

test.each([
  'postgres://ada:secret@127.0.0.1/cards',
  'postgres://127.0.0.1/cards?password=a@secret',
  'postgres://ada:1/secret@127.0.0.1/cards',
])('the name of %s has no password', (url) => {
  expect(postgresPool(url).name).not.toMatch(/secret|:1\b/);
});

test('a database that is opened to be read refuses a write', async () => {
  const home = await newHome(folder);
  await openHome(home);
  const write = (db) => db.insertInto('imports').values({ name: 'stray' }).execute();
  await expect(withRawDatabase(home, write, 'read')).rejects.toThrow(/read-only|not be written/);
});

test('an earlier release’s database can be counted, but no command upgrades it', async () => {
  const home = await newHome(folder);
  await writeEarlierRelease(home, fixture('stored-format-2.json').tables);
  const dryRun = await runIn(home, ...PRUNE, '--dry-run');
  expect(dryRun.stdout).toContain('Would delete 1 unfinished game');
  for (const args of [PRUNE, ['hide-score', HIDDEN_ADDRESS], ['forget', HIDDEN_ADDRESS]])
    expect(await runIn(home, ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('from an earlier release'),
    });
  const applied = (db) => db.selectFrom('same_deal_migrations').selectAll().execute();
  expect(await withRawDatabase(home, applied)).toHaveLength(7);
});

test('no command makes a database where there is none, and a dry run imports nothing', async () => {
  const home = await newHome(folder);
  expect((await runIn(home, ...PRUNE)).stderr).toContain('no saved games');
  writeFormat1(home.dataDir, FORMAT_1.blobs);
  expect((await runIn(home, ...PRUNE, '--dry-run')).status).toBe(2);
  expect(existsSync(sqliteFile(home.dataDir))).toBe(false);
  expect(await withRawDatabase(home, (db) => db.introspection.getTables())).toEqual([]);
});

describe.skipIf(postgresUrl || process.platform === 'win32')('files', () => {
  const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);
  const modesIn = (dataDir) => readdirSync(dataDir).map((name) => modeOf(join(dataDir, name)));

  test('a new folder, database, log and backup are their owner’s alone', async () => {
    const home = { dataDir: join(folder, 'new') };
    await serveForTest(home);
    await runIn(home, 'backup', join(home.dataDir, 'monday.db'));
    expect([modeOf(home.dataDir), ...modesIn(home.dataDir)].join()).toBe('700,600,600,600,600');
  });

  test('an existing database and its log are closed to other users', async () => {
    const home = await newHome(folder);
    await (await serveForTest(home)).stop('SIGKILL');
    for (const name of readdirSync(home.dataDir)) chmodSync(join(home.dataDir, name), 0o644);
    await serveForTest(home);
    expect(modesIn(home.dataDir).join()).toBe('640,640,640');
  });

  test('marks and feedback are their owner’s alone', async () => {
    const { dataDir: cwd } = await newHome(folder);
    const program = join(process.cwd(), 'tests/fixtures/habits/wrong-totals-swapped/game.js');
    const flags = ['--no-sandbox', '--games=1', '--out', 'marks.csv', '--reports', 'pages'];
    await sameDeal(['mark', program, ...flags], { cwd });
    expect([...modesIn(cwd), ...modesIn(join(cwd, 'pages'))].join()).toBe('600,700,600');
  });
});
