import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { sweep } from '../../../src/app/sweep.ts';
import { seededStream } from '../../../src/cards/stream.ts';
import { deleteClass } from '../../../src/lesson/store/classes.ts';
import { sqliteScrubber } from '../../../src/shared/store/sqlite-scrub.ts';
import { host, json } from '../../support/api.ts';
import { makeClass } from '../../support/classes.ts';
import { fixture } from '../../support/fixtures.ts';
import { runProgram, sameDeal, serveForTest } from '../../support/server.ts';
import {
  envOf,
  newHome,
  openHome,
  postgresUrl,
  scratchFolder,
  storeOf,
  withRawDatabase,
  writeEarlierRelease,
} from '../../support/storage.ts';
import { slowTest } from '../../support/suite.ts';
import { dealt, finish, gather, playRematch } from '../../support/tables.ts';

const folder = scratchFolder();
const SHORT = { level: 'easy', ends: 'first-out', name: 'Zebedee' };
const runIn = (home, ...args) => sameDeal(args, { env: envOf(home) });

describe('forget', () => {
  const codesWithName = async (db) => {
    const query = db.selectFrom('cheat_tables').select('code');
    return (await query.where('company', 'like', '%Zebedee%').execute()).map(({ code }) => code);
  };

  async function changeSummary(db, code, changes) {
    const table = db.selectFrom('cheat_tables').select('company').where('code', '=', code);
    const summary = JSON.parse((await table.executeTakeFirst()).company);
    const company = JSON.stringify({ ...summary, ...changes });
    await db.updateTable('cheat_tables').set({ company }).where('code', '=', code).execute();
  }

  test.each([
    ['this release', {}],
    ['a release that did not store the table before', { previous: undefined }],
  ])('follows rematches both ways, among tables from %s', async (_, changes) => {
    const home = await newHome(folder);
    const db = await openHome(home);
    const stranger = await gather(1, SHORT);
    const { players } = await dealt(1, SHORT);
    const games = [{ ...(await finish(players)), players }];
    while (games.length < 4) games.push(await playRematch(games.at(-1).players));
    const { rematch } = await json(games[3].players[0].ask('POST', '/rematch'));
    await db
      .updateTable('cheat_tables')
      .set({ expires_at: 1 })
      .where('code', '=', rematch)
      .execute();
    for (const { code } of games) await changeSummary(db, code, changes);

    const invite = `https://deal.test/t/${games[2].code.toLowerCase()}`;
    expect((await runIn(home, 'forget', invite)).stdout).toBe(
      games.map(({ code }) => `Replaced "Zebedee" at table ${code}.\n`).join(''),
    );
    expect(await codesWithName(db)).toEqual([stranger.code]);
  });

  test('spares strangers who were given the code of an expired rematch', async () => {
    const home = await newHome(folder);
    const db = await openHome(home);
    const [ours, theirs] = [await gather(1, SHORT), await gather(1, SHORT)];
    await changeSummary(db, ours.code, { rematch: theirs.code });
    await runIn(home, 'forget', ours.code);
    expect(await codesWithName(db)).toEqual([theirs.code]);
  });
});

describe.skipIf(postgresUrl)('SQLite’s files', () => {
  /** Searches from another process, because closing a file here would drop SQLite's locks on it. */
  async function foundIn({ dataDir }, pattern) {
    const script = `for (const name of fs.readdirSync('.'))
      console.log(...fs.readFileSync(name, 'latin1').match(new RegExp(process.argv[1], 'g')) ?? [])`;
    const { stdout } = await runProgram(process.execPath, ['-e', script, pattern], {
      cwd: dataDir,
    });
    return [...new Set(stdout.match(/\S+/g))].sort();
  }

  const [CLASS] = fixture('stored-format-2-class.json').tables.classes;
  const classRow = (n) => ({
    ...CLASS,
    code: `C${n}`,
    key_hash: `key${n}`,
    title: `Title${n}x`,
    made_at: Date.now(),
  });

  /** Adds classes and then resizes them at random, which moves them between pages. */
  function churn(db, count) {
    const randomBelow = seededStream('churn', 'classes');
    return db.transaction().execute(async (within) => {
      for (let n = 0; n < count; n++)
        await within.insertInto('classes').values(classRow(n)).execute();
      for (let step = 0; step < 4 * count; step++) {
        const { code, key_hash } = classRow(randomBelow(count));
        const resized = { key_hash: key_hash + '.'.repeat(randomBelow(600)) };
        await within.updateTable('classes').set(resized).where('code', '=', code).execute();
      }
    });
  }

  test('hold no forgotten or pruned name, while the server runs', async () => {
    const home = await newHome(folder);
    const server = await serveForTest(home);
    const { players } = await dealt(1, SHORT, server.call);
    const { permalink } = await finish(players);
    await playRematch(players, server.call);
    await gather(1, { name: 'Quentin' }, server.call);
    expect(await (await server.call(permalink)).text()).toContain('Zebedee');
    expect(await foundIn(home, 'Zebedee|Quentin')).toEqual(['Quentin', 'Zebedee']);

    await runIn(home, 'forget', permalink);
    expect(await foundIn(home, 'Zebedee|Quentin')).toEqual(['Quentin']);
    expect(await (await server.call(permalink)).text()).not.toContain('Zebedee');
    await runIn(home, 'prune', '--days', '0');
    expect(await foundIn(home, 'Quentin')).toEqual([]);
  });

  test.each([
    ['forget', (code) => ['forget', code]],
    ['prune', () => ['prune', '--days', '0']],
  ])('hold no stray copy of a name in free space, after %s', async (_, argsFor) => {
    const home = await newHome(folder);
    const db = await openHome(home);
    const { code } = await gather(1, SHORT);
    await sql`pragma secure_delete = off`.execute(db);
    await sql`create table stray as select company from cheat_tables`.execute(db);
    await sql`drop table stray`.execute(db);
    expect((await runIn(home, ...argsFor(code))).status).toBe(0);
    expect(await foundIn(home, 'Zebedee')).toEqual([]);
  });

  test('hold nothing of a deleted class, while two servers run', async () => {
    const home = await newHome(folder);
    const [server] = [await serveForTest(home), await serveForTest(home)];
    const room = await makeClass({ title: 'Periwinkle' }, server.call);
    await (await room.join()).play({ played: 0, user: 'RBR' });
    const erased = `Periwinkle|${room.code}`;
    expect(await foundIn(home, erased)).toHaveLength(2);
    expect((await room.ask('DELETE', '')).ok).toBe(true);
    expect(await foundIn(home, erased)).toEqual([]);
  });

  slowTest('hold no title of a deleted or expired class, among many', async () => {
    const home = await newHome(folder);
    const db = await openHome(home);
    await churn(db, 1000);
    const store = await storeOf();
    await Promise.all(Array.from({ length: 200 }, (_, n) => deleteClass(store, `C${5 * n}`)));
    expect(await foundIn(home, 'Title\\d*[05]x')).toEqual([]);

    await db.updateTable('classes').set({ made_at: 0 }).where('code', 'like', '%1').execute();
    await sweep(host.storage);
    expect(await foundIn(home, 'Title\\d*1x')).toEqual([]);
    expect(await db.selectFrom('classes').select('code').execute()).toHaveLength(700);
  });

  test('lose at the upgrade what an earlier release deleted', async () => {
    const home = await newHome(folder);
    await writeEarlierRelease(home, {
      classes: Array.from({ length: 200 }, (_, n) => classRow(n)),
    });
    await withRawDatabase(home, async (db) => {
      await sql`pragma secure_delete = off`.execute(db);
      await db.deleteFrom('classes').execute();
    });
    expect(await foundIn(home, 'Title7x')).toHaveLength(1);
    await openHome(home);
    expect(await foundIn(home, 'Title\\d+x')).toEqual([]);
  });

  test('a reader delays the erasing, and nothing else', async () => {
    const home = await newHome(folder);
    await openHome(home);
    const room = await makeClass({ title: 'Periwinkle' });
    await withRawDatabase(home, async (_, pool) => {
      const reader = await pool.connect();
      await reader.script('begin; select count(*) from classes');
      const deleting = deleteClass(await storeOf(), room.code);
      await expect.poll(async () => (await room.summary()).status).toBe(404);
      expect((await makeClass()).code).toBeDefined();
      expect(await foundIn(home, 'Periwinkle')).toHaveLength(1);
      await reader.script('commit');
      reader.release();
      await deleting;
    });
    expect(await foundIn(home, 'Periwinkle')).toEqual([]);
  });

  test('are rewritten once for deletions that arrive together', async () => {
    const script = vi.fn(async () => undefined);
    const query = async () => ({ rows: [{ busy: 0 }], changes: 0 });
    const scrub = sqliteScrubber({ connect: async () => ({ script, query, release: vi.fn() }) });
    await Promise.all(Array.from({ length: 50 }, () => scrub('classes')));
    expect(script).toHaveBeenCalledTimes(1);
    await scrub('classes');
    expect(script).toHaveBeenCalledTimes(2);
  });
});
