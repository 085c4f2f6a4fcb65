import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runSql, startPostgres } from '../../scripts/postgres.ts';
import { addressOf } from '../../src/store/games.ts';
import { sqliteFile } from '../../src/store/local.ts';
import { json } from '../support/api.ts';
import { cheatApi } from '../support/cheat.ts';
import { serveForTest } from '../support/server.ts';
import { newHome, openHome, postgresUrl, scratchFolder } from '../support/storage.ts';
import { slowTest } from '../support/suite.ts';

const folder = scratchFolder();

function expectOutage(response) {
  expect([response.status, response.headers.get('retry-after')]).toEqual([503, '2']);
  expect(response.headers.get('content-type')).toBe('application/problem+json');
}

/** `breakIt` gives the means to mend it. More moves are sent than a pool has connections. */
async function expectRecovery(home, breakIt) {
  const server = await serveForTest(home);
  const api = cheatApi(server.call);
  const views = await Promise.all(Array.from({ length: 15 }, () => api.start()));
  const mend = await breakIt(server);
  try {
    const moves = Promise.all(views.map((view) => api.move(view)));
    expect((await server.call('/api/play?user=RBR')).status).toBe(200);
    (await moves).forEach(expectOutage);
  } finally {
    await mend();
  }
  for (const view of views) {
    await expect.poll(async () => (await json(api.move(view))).step).toBe(1);
  }
  expect(server.log.join()).not.toMatch(new RegExp(views.map((view) => view.id).join('|')));
}

async function expectLateStart(home, mend) {
  const server = await serveForTest(home);
  const api = cheatApi(server.call);
  await expect.poll(() => server.log[0]).toContain('The database is not answering');
  expect((await server.call('/api/play?user=RBR')).status).toBe(200);
  // An outage is never taken for a missing game or an empty table.
  expectOutage(await api.resume('0'.repeat(32)));
  expectOutage(await server.call('/api/cheat/scores'));
  await mend();
  expect((await api.start()).step).toBe(0);
}

slowTest('locked by another client: 503, and then it recovers', async () => {
  const home = await newHome(folder);
  await expectRecovery(home, async () => {
    const holder = await (await openHome(home)).startTransaction().execute();
    await sql`update cheat_games set step = step`.execute(holder);
    return () => holder.commit().execute();
  });
});

describe.skipIf(postgresUrl)('SQLite', () => {
  test.skipIf(spawnSync('prlimit', ['--version']).error)(
    'full: 503, and then it recovers',
    async () => {
      await expectRecovery(await newHome(folder), ({ pid }) => {
        const limit = (bytes) => spawnSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
        limit(1);
        return () => limit('unlimited');
      });
    },
  );

  test('unreadable at the start: the server runs, and uses it once it is mended', async () => {
    const home = await newHome(folder);
    writeFileSync(sqliteFile(home.dataDir), 'not a database '.repeat(1000));
    await expectLateStart(home, () => rmSync(sqliteFile(home.dataDir)));
  });
});

describe.runIf(postgresUrl)('Postgres', () => {
  async function ownServer() {
    const postgres = await startPostgres();
    onTestFinished(() => postgres[Symbol.asyncDispose]());
    return [postgres, { dataDir: folder, databaseUrl: postgres.url }];
  }

  test('down and restarted: 503, and then it recovers', async () => {
    const [postgres, home] = await ownServer();
    await expectRecovery(home, () => postgres.stop().then(() => postgres.start));
  });

  test('hung: 503, and then it recovers', async () => {
    const [postgres, home] = await ownServer();
    await expectRecovery(home, postgres.freeze);
  });

  test('full: 503, and then it recovers', async () => {
    const home = await newHome(folder);
    await expectRecovery(home, async () => {
      await runSql(
        home.databaseUrl,
        `create function fail() returns trigger language plpgsql as 'begin raise disk_full; end';
         create trigger fail before update on cheat_games execute function fail()`,
      );
      return () => runSql(home.databaseUrl, 'drop function fail cascade');
    });
  });

  test('down at the start: the server runs, and migrates it once it is up', async () => {
    const [postgres, home] = await ownServer();
    await postgres.stop();
    await expectLateStart(home, postgres.start);
  });
});

test('an unexpected error is one log line with a request id, and tells no secret', async () => {
  const home = await newHome(folder);
  const server = await serveForTest(home);
  const api = cheatApi(server.call);
  const { id } = await api.start({ seed: 'top-secret' });
  const db = await openHome(home);
  await db
    .updateTable('cheat_games')
    .set({ actions: 'top-secret' })
    .where('address', '=', addressOf(id))
    .execute();
  const problem = await json(api.resume(id));
  expect(Object.keys(problem)).toEqual(['type', 'title', 'status', 'code', 'detail', 'requestId']);
  expect(problem.status).toBe(500);

  await expect.poll(() => server.log).toHaveLength(1);
  expect(JSON.parse(server.log[0])).toMatchObject({
    requestId: problem.requestId,
    route: '/api/cheat/games/:id',
  });
  expect(server.log[0] + problem.detail).not.toMatch(new RegExp(`${id}|top-secret`));
});
